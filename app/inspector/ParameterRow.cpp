#include "inspector/ParameterRow.h"

#include "base/Text.h"
#include "inspector/AnimationEditor.h"
#include "inspector/ValueText.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/Naming.h"
#include "widgets/Section.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace penumbra::app {
namespace {

QString joinedArguments(const shaderlab::Attribute& attribute) {
    QStringList words;
    for (const std::string& argument : attribute.arguments) {
        words << qt(argument);
    }
    return words.join(", ");
}

QString toolTipOf(const Parameter& parameter) {
    const shaderlab::Property& property = parameter.property;
    QStringList lines{qt(property.label), qt(property.name)};
    if (const shaderlab::Attribute* help = property.attribute("Tooltip")) {
        lines << joinedArguments(*help);
    }
    if (property.attribute("Gamma")) {
        lines << ParameterRow::tr("Given in sRGB: a scene in linear space converts it");
    }
    for (const std::string& keyword : assets::keywordsControlledBy(property)) {
        lines << ParameterRow::tr("Switches %1").arg(qt(keyword));
    }
    lines.removeDuplicates();
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

} // namespace

ParameterRow::ParameterRow(Parameter parameter, TextureThumbnails& thumbnails)
    : m_parameter(std::move(parameter)), m_thumbnails(thumbnails),
      m_label(new ElidedLabel(labelOf(m_parameter.property))),
      m_animateButton(iconButton(Icon::Animate, tr("Animate"))), m_resetButton(iconButton(Icon::Reset, tr("Reset"))),
      m_controls(new QVBoxLayout), m_control(ValueControl::create(m_parameter, thumbnails)) {
    setObjectName(qt(m_parameter.property.name));
    setFocusProxy(m_control);
    const int lineHeight = fontMetrics().height() + 8;
    m_label->cutInTheMiddle();
    m_label->setToolTip(toolTipOf(m_parameter));
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_animateButton->setCheckable(true);
    nameControl(*m_control, m_label->text());
    m_control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* caption = new QWidget;
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption->setFixedHeight(lineHeight);
    auto* captionLayout = new QHBoxLayout(caption);
    captionLayout->setContentsMargins(0, 0, 0, 0);
    captionLayout->setSpacing(0);
    captionLayout->addWidget(m_label, 1);
    for (QToolButton* button : {m_animateButton, m_resetButton}) {
        button->setFixedSize(lineHeight - 4, lineHeight - 4);
        button->setIconSize({12, 12});
        button->setFocusPolicy(Qt::NoFocus);
        captionLayout->addWidget(button);
    }

    auto* captionColumn = new QVBoxLayout;
    captionColumn->addWidget(caption);
    captionColumn->addStretch();
    m_controls->setSpacing(2);
    m_controls->addWidget(m_control);
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addLayout(captionColumn, 36);
    line->addLayout(m_controls, 64);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 1, 8, 2);
    column->setSpacing(0);
    addDecorations(*column);
    column->addLayout(line);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_control, &ValueControl::edited, this,
            [this](const Value& value, Stroke stroke) { emit edited({value, stroke}); });
    connect(m_resetButton, &QToolButton::clicked, this, [this] { emit edited({}); });
    connect(m_animateButton, &QToolButton::clicked, this, &ParameterRow::toggleAnimation);
}

void ParameterRow::addDecorations(QBoxLayout& column) {
    constexpr double plainSpace = 6;
    constexpr double largestSpace = 200;
    for (const shaderlab::Attribute& attribute : m_parameter.property.attributes) {
        if (equalsIgnoringCase(attribute.name, "Space")) {
            const double space = parseNumber(joinedArguments(attribute).toStdString()).value_or(plainSpace);
            column.addSpacing(static_cast<int>(std::clamp(space, 0.0, largestSpace)));
        } else if (equalsIgnoringCase(attribute.name, "Header")) {
            auto* header = new ElidedLabel(joinedArguments(attribute));
            QFont bold = header->font();
            bold.setWeight(QFont::DemiBold);
            header->setFont(bold);
            header->setContentsMargins(0, 8, 0, 4);
            column.addWidget(header);
        }
    }
}

void ParameterRow::setParameter(Parameter parameter) {
    if (std::exchange(m_parameter, std::move(parameter)).property.defaultValue != m_parameter.property.defaultValue) {
        m_state.reset();
    }
}

void ParameterRow::setState(const ParameterState& state) {
    if (m_state == state) {
        return;
    }
    m_state = state;
    m_changed = state.animation || state.value != m_parameter.defaultValue();
    m_control->setValue(state.value);
    m_control->setHidden(state.animation.has_value());
    if (state.animation && !m_animation) {
        m_animation = new AnimationEditor(m_parameter, m_thumbnails);
        m_controls->insertWidget(1, m_animation);
        connect(m_animation, &AnimationEditor::edited, this,
                [this](const Animation& animation, Stroke stroke) { emit animationEdited(animation, stroke); });
    }
    if (m_animation) {
        m_animation->setAnimation(state.animation.value_or(Animation{}));
        m_animation->setVisible(state.animation.has_value());
    }
    if (state.overridden && !m_overrideNote) {
        m_overrideNote = new ElidedLabel(tr("The object has its own value"));
        m_overrideNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_overrideNote->setToolTip(
            tr("The selected object overrides or scatters this value, so this control does not change it"));
        mute(m_overrideNote);
        m_controls->addWidget(m_overrideNote);
    }
    if (m_overrideNote) {
        m_overrideNote->setVisible(state.overridden);
    }
    showButtons();
    update();
}

void ParameterRow::toggleAnimation() {
    if (m_state) {
        const bool starts = !m_state->animation;
        emit animationEdited(starts ? std::optional(AnimationEditor::suggestedFor(m_parameter, m_state->value))
                                    : std::nullopt,
                             Stroke::Single);
    }
}

/// They show under the pointer alone, which leaves the room to the label.
void ParameterRow::showButtons() {
    const bool animated = m_state && m_state->animation;
    m_animateButton->setChecked(animated);
    m_animateButton->setVisible(animated || (underMouse() && m_parameter.canAnimate()));
    m_resetButton->setVisible(m_changed && underMouse());
}

bool ParameterRow::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        showButtons();
    }
    return QWidget::event(event);
}

void ParameterRow::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_state) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addItem(menu, {tr("Reset"), {}, Icon::Reset}, [this] { emit edited({}); })->setEnabled(m_changed);
    addItem(menu, {tr("Copy"), {}, Icon::Copy},
            [text = qt(textOf(m_state->value))] { QApplication::clipboard()->setText(text); });
    const std::optional<Value> pasted = valueFromText(QApplication::clipboard()->text().toStdString(), m_state->value);
    addItem(menu, {tr("Paste"), {}, Icon::Paste}, [this, pasted] {
        emit edited({pasted});
    })->setEnabled(pasted.has_value());
    menu->addSeparator();
    if (m_parameter.canAnimate() || m_state->animation) {
        addItem(menu, {m_state->animation ? tr("Stop Animating") : tr("Animate"), {}, Icon::Animate},
                [this] { toggleAnimation(); });
    }
    if (m_parameter.property.nameSpan.file) {
        addItem(menu, {tr("Show in Code"), {}, Icon::Code}, [this] { emit declarationRequested(); });
    }
    menu->popup(event->globalPos());
}

void ParameterRow::paintEvent(QPaintEvent* /*event*/) {
    if (m_changed) {
        const QRect caption = m_label->parentWidget()->geometry();
        QPainter(this).fillRect(3, caption.top() + 4, 2, caption.height() - 8, theme().accent);
    }
}

} // namespace penumbra::app
