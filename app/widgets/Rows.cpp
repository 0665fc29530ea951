#include "widgets/Rows.h"

#include "widgets/Theme.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QSlider>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace penumbra::app {
namespace {

constexpr int sliderPositions = 1000;

/// Scrolling a panel must not change the values that pass under the pointer.
class WheelessSlider : public QSlider {
public:
    WheelessSlider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

double signedPower(double value, double power) {
    return std::copysign(std::pow(std::abs(value), power), value);
}

NumberRange numberRangeOf(const SliderRange& range) {
    const auto [low, high] = std::minmax(range.minimum, range.maximum);
    return {low, high, range.power == 1 ? (high - low) / 300 : 0, range.whole};
}

} // namespace

SliderRow::SliderRow(SliderRange range, QWidget* parent)
    : QWidget(parent), m_range(range), m_slider(new WheelessSlider), m_number(new DragNumber(numberRangeOf(range))) {
    if (!(m_range.power > 0)) {
        m_range.power = 1;
    }
    const double span = std::abs(range.maximum - range.minimum);
    const bool stepsByOne = range.whole && span >= 1 && span <= sliderPositions && m_range.power == 1;
    m_slider->setRange(0, stepsByOne ? static_cast<int>(span) : sliderPositions);
    m_slider->setSingleStep(stepsByOne ? 1 : sliderPositions / 100);
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    m_slider->setMinimumWidth(30);
    m_number->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusProxy(m_slider);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_number);
    placeSlider();

    // A click on the groove moves the handle before the press is announced, so a stroke starts at the release before.
    m_stroke = newStroke();
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_stroke = newStroke(); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        m_number->setValue(valueAt(position));
        emit edited(value(), m_stroke);
    });
    connect(m_number, &DragNumber::edited, this, [this](double typed, Stroke stroke) {
        placeSlider();
        emit edited(typed, stroke);
    });
}

void SliderRow::setValue(double value) {
    m_number->setValue(value);
    if (!m_slider->isSliderDown()) {
        placeSlider();
    }
}

double SliderRow::valueAt(int position) const {
    const auto exactly = [&](int at) {
        return signedPower(std::lerp(signedPower(m_range.minimum, 1 / m_range.power),
                                     signedPower(m_range.maximum, 1 / m_range.power),
                                     static_cast<double>(at) / m_slider->maximum()),
                           m_range.power);
    };
    if (position == 0 || position == m_slider->maximum() || m_range.minimum == m_range.maximum) {
        return position == 0 ? m_range.minimum : m_range.maximum;
    }
    const double value = exactly(position);
    return m_range.whole ? std::round(value) : roundedToStep(value, std::abs(exactly(position + 1) - value) * 1.001);
}

void SliderRow::placeSlider() {
    const auto along = [&](double value) { return signedPower(value, 1 / m_range.power); };
    const double share = (along(value()) - along(m_range.minimum)) / (along(m_range.maximum) - along(m_range.minimum));
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(std::isfinite(share) ? qRound(std::clamp(share, 0.0, 1.0) * m_slider->maximum()) : 0);
}

VectorRow::VectorRow(const QString& marks, NumberRange range, Lines lines) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    const int columns = marks.size() == 4 && lines == Lines::TwoIfFour ? 2 : static_cast<int>(marks.size());
    for (int axis = 0; axis < marks.size(); ++axis) {
        DragNumber* number = m_numbers.emplace_back(new DragNumber(range));
        number->setMark(marks[axis], axisColor(axis));
        number->setAccessibleName(marks[axis]);
        layout->addWidget(number, axis / columns, axis % columns);
        layout->setColumnStretch(axis % columns, 1);
        connect(number, &DragNumber::edited, this, [this, axis](double value, Stroke stroke) {
            m_value[axis] = static_cast<float>(value);
            emit edited(m_value, stroke);
        });
    }
    setFocusProxy(m_numbers.front());
}

void VectorRow::setValue(glm::vec4 value) {
    m_value = value;
    int axis = 0;
    for (DragNumber* number : m_numbers) {
        number->setValue(value[axis++]);
    }
}

} // namespace penumbra::app
