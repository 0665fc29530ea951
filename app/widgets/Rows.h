#pragma once

#include "scene/Vectors.h"
#include "widgets/DragNumber.h"

#include <vector>

class QSlider;

namespace penumbra::app {

struct SliderRange {
    double minimum = 0;
    double maximum = 1;
    /// As in [PowerSlider]: above 1, small values get more of the slider's length.
    double power = 1;
    bool whole = false;
};

/// A slider with its number beside it.
class SliderRow : public QWidget {
    Q_OBJECT

public:
    explicit SliderRow(SliderRange range, QWidget* parent = nullptr);

    double value() const { return m_number->value(); }
    void setValue(double value);

signals:
    void edited(double value, Stroke stroke);

private:
    double valueAt(int position) const;
    void placeSlider();

    SliderRange m_range;
    QSlider* m_slider;
    DragNumber* m_number;
    Stroke m_stroke = Stroke::Single;
};

/// Up to four numbers side by side, one for each letter of `marks`: "XYZ", "RGBA".
class VectorRow : public QWidget {
    Q_OBJECT

public:
    /// In a panel's column, four numbers on one line have room for too few digits.
    enum class Lines { TwoIfFour, One };

    explicit VectorRow(const QString& marks, NumberRange range = {}, Lines lines = Lines::TwoIfFour);

    /// Components that have no field keep what setValue() gave them.
    glm::vec4 value() const { return m_value; }
    void setValue(glm::vec4 value);

signals:
    void edited(glm::vec4 value, Stroke stroke);

private:
    glm::vec4 m_value{0};
    std::vector<DragNumber*> m_numbers;
};

} // namespace penumbra::app
