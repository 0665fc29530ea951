#include "widgets/Section.h"

#include "model/Strings.h"
#include "widgets/Icons.h"
#include "widgets/Naming.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace penumbra::app {
namespace {

class FoldButton : public QToolButton {
public:
    QSize sizeHint() const override { return {60, fontMetrics().height() + 11}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QIcon chevron = app::icon(isChecked() ? Icon::ChevronDown : Icon::ChevronRight);
        chevron.paint(&painter, QRect(7, (height() - 12) / 2, 12, 12));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        bold.setUnderline(hasFocus());
        painter.setFont(bold);
        const QRect room = rect().adjusted(24, 0, 0, 0);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room.width()));
    }
};

} // namespace

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {10, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), m_cut, contentsRect().width()));
}

QWidget* labelledRow(const QString& label, QWidget* control) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    auto* name = new ElidedLabel(label);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    control->setSizePolicy(QSizePolicy::Ignored, control->sizePolicy().verticalPolicy());
    nameControl(*control, label);
    layout->addWidget(name, 36);
    layout->addWidget(control, 64);
    row->setMinimumHeight(row->fontMetrics().height() + 8);
    return row;
}

Section::Section(const QString& title, QWidget* parent)
    : QWidget(parent), m_toggle(new FoldButton), m_body(new QWidget) {
    auto* header = new QWidget;
    header->setBackgroundRole(QPalette::Midlight);
    header->setForegroundRole(QPalette::WindowText);
    header->setAutoFillBackground(true);
    auto* headerLayout = new QHBoxLayout(header);
    headerLayout->setContentsMargins(0, 0, 6, 0);
    headerLayout->addWidget(m_toggle);
    m_toggle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_toggle->setCheckable(true);
    m_toggle->setChecked(true);
    setTitle(title);

    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins(10, 6, 8, 8);
    rows->setSpacing(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(m_body);
    connect(m_toggle, &QToolButton::toggled, m_body, &QWidget::setVisible);
}

QWidget* Section::addRow(const QString& label, QWidget* control) {
    QWidget* row = labelledRow(label, control);
    addWidget(row);
    return row;
}

void Section::addWidget(QWidget* widget) {
    m_body->layout()->addWidget(widget);
}

void Section::setTitle(const QString& title) {
    m_toggle->setAccessibleName(title);
    m_toggle->update();
}

void Section::setExpanded(bool expanded) {
    m_toggle->setChecked(expanded);
}

ScrollingColumn::ScrollingColumn(QWidget* parent) : QScrollArea(parent), m_column(new QVBoxLayout) {
    auto* content = new QWidget;
    content->setLayout(m_column);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(1);
    m_column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    // It scrolls to whichever control has the focus, and so needs no stop of its own.
    setFocusPolicy(Qt::ClickFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ScrollingColumn::add(QWidget* widget) {
    m_column->insertWidget(m_column->count() - 1, widget);
}

} // namespace penumbra::app
