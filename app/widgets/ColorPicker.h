#pragma once

#include "widgets/ColorButton.h"

#include <QCoreApplication>
#include <QFrame>

#include <functional>

class QLineEdit;

namespace penumbra::app {

class SliderRow;
class VectorRow;

/// Opaque, and dimmed to fit if it is brighter than white.
QColor displayColor(glm::vec4 color);

/// A pop-up that reports each change at once, and deletes itself when it closes.
class ColorPicker : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ColorPicker)

public:
    ColorPicker(glm::vec4 color, ColorOptions options, std::function<void(glm::vec4)> onChange, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeComponents(glm::vec4 color);
    void applyShade();
    void publish();
    void showColor();

    glm::vec4 m_original;
    glm::vec4 m_color;
    /// Hue, saturation and value are kept apart from the colour, which forgets its hue when it is grey.
    glm::vec3 m_shade{0};
    float m_stops = 0;
    std::function<void(glm::vec4)> m_onChange;
    VectorRow* m_components;
    SliderRow* m_alpha;
    SliderRow* m_intensity;
    QLineEdit* m_hex;
};

} // namespace penumbra::app
