#include "inspector/AnimationEditor.h"

#include "widgets/DragNumber.h"
#include "widgets/Naming.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace penumbra::app {

AnimationEditor::AnimationEditor(const Parameter& parameter, TextureThumbnails& thumbnails)
    : m_isNumber(std::holds_alternative<float>(parameter.defaultValue())),
      m_from(ValueControl::create(parameter, thumbnails)), m_to(ValueControl::create(parameter, thumbnails)),
      m_seconds(new DragNumber({0.01, 3600})), m_repeat(new QComboBox) {

    m_seconds->setToolTip(tr("Seconds for one trip"));
    m_repeat->addItems({tr("Loop"), tr("Ping-pong")});
    auto* timing = new QWidget;
    auto* timingLayout = new QHBoxLayout(timing);
    timingLayout->setContentsMargins(0, 0, 0, 0);
    timingLayout->setSpacing(3);
    timingLayout->addWidget(m_seconds, 1);
    timingLayout->addWidget(m_repeat, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [text, control] :
         {std::pair<QString, QWidget*>(tr("From"), m_from), {tr("To"), m_to}, {tr("Secs"), timing}}) {
        auto* label = new QLabel(text);
        mute(label);
        nameControl(*control, text);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(label, row, 0);
        grid->addWidget(control, row++, 1);
    }

    for (const auto& [control, end] : {std::pair(m_from, &Animation::from), {m_to, &Animation::to}}) {
        connect(control, &ValueControl::edited, this, [this, end = end](const Value& value, Stroke stroke) {
            m_animation.*end = *numbersOf(value);
            emit edited(m_animation, stroke);
        });
    }
    connect(m_seconds, &DragNumber::edited, this, [this](double seconds, Stroke stroke) {
        m_animation.seconds = static_cast<float>(seconds);
        emit edited(m_animation, stroke);
    });
    connect(m_repeat, &QComboBox::activated, this, [this](int index) {
        m_animation.repeat = static_cast<Animation::Repeat>(index);
        emit edited(m_animation, Stroke::Single);
    });
}

Animation AnimationEditor::suggestedFor(const Parameter& parameter, const Value& value) {
    const glm::vec4 now = *numbersOf(value);
    switch (parameter.property.type) {
    case shaderlab::PropertyType::Range:
        return {{parameter.property.minimum, 0, 0, 0}, {parameter.property.maximum, 0, 0, 0}};
    case shaderlab::PropertyType::Color: return {now, {glm::vec3(now.r + now.g + now.b > 1.5F ? 0 : 1), now.a}};
    default: return {now, now + glm::vec4(1, 0, 0, 0)};
    }
}

void AnimationEditor::setAnimation(const Animation& animation) {
    m_animation = animation;
    m_from->setValue(m_isNumber ? Value(animation.from.x) : Value(animation.from));
    m_to->setValue(m_isNumber ? Value(animation.to.x) : Value(animation.to));
    m_seconds->setValue(animation.seconds);
    m_repeat->setCurrentIndex(static_cast<int>(animation.repeat));
}

} // namespace penumbra::app
