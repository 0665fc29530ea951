#include "widgets/Banner.h"

#include "widgets/Icons.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace penumbra::app {

Banner::Banner(Life life) : m_message(new QLabel), m_layout(new QHBoxLayout(this)) {
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the pane.
    m_message->setMinimumWidth(60);
    QToolButton* dismiss = iconButton(Icon::Close, tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    m_layout->setContentsMargins(12, 5, 4, 5);
    m_layout->addWidget(m_message, 1);
    m_layout->addWidget(dismiss);
    dismiss->setVisible(life == Life::Dismissable);
    hide();
}

void Banner::say(Tone tone, const QString& message, const std::vector<Offer>& offers) {
    m_tone = tone;
    m_message->setText(message);
    for (QPushButton* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    for (const Offer& offer : offers) {
        QPushButton* button = m_buttons.emplace_back(new QPushButton(offer.label));
        m_layout->insertWidget(m_layout->count() - 1, button);
        connect(button, &QPushButton::clicked, this, offer.run);
    }
    show();
    update();
}

QString Banner::message() const {
    return isHidden() ? QString() : m_message->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor color = m_tone == Tone::Failure ? theme().error : theme().accent;
    painter.fillRect(0, 0, 3, height(), color);
    color.setAlpha(36);
    painter.fillRect(rect(), color);
}

} // namespace penumbra::app
