#include "widgets/ColorPicker.h"

#include "widgets/FlatStyle.h"
#include "widgets/Naming.h"
#include "widgets/Rows.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace penumbra::app {
namespace {

float peakOf(glm::vec4 color) {
    return std::max({color.r, color.g, color.b, 1.0F});
}

/// A square of saturation and value over a strip of hues.
class ShadeArea : public QWidget {
public:
    ShadeArea(glm::vec3& shade, std::function<void()> onChange) : m_shade(shade), m_onChange(std::move(onChange)) {
        setMinimumSize(250, 180);
        setCursor(Qt::CrossCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QLinearGradient saturation(square().topLeft(), square().topRight());
        saturation.setStops({{0, Qt::white}, {1, QColor::fromHsvF(m_shade.x, 1, 1)}});
        QLinearGradient darkness(square().topLeft(), square().bottomLeft());
        darkness.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
        QLinearGradient hues(strip().topLeft(), strip().topRight());
        for (int sixth = 0; sixth <= 6; ++sixth) {
            hues.setColorAt(sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 255, 255));
        }
        drawRoundedBox(painter, square(), saturation);
        drawRoundedBox(painter, square(), darkness);
        drawRoundedBox(painter, strip(), hues);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPointF ring : {QPointF(m_shade.y * square().width(), (1 - m_shade.z) * square().height()),
                                   QPointF(m_shade.x * strip().width(), strip().center().y())}) {
            painter.setPen(QPen(Qt::black, 3));
            painter.drawEllipse(ring, 5, 5);
            painter.setPen(QPen(Qt::white, 1.5));
            painter.drawEllipse(ring, 5, 5);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        m_onStrip = event->position().y() > square().bottom() + 3;
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const auto share = [](double part, double whole) {
            return static_cast<float>(std::clamp(part / whole, 0.0, 1.0));
        };
        const float across = share(event->position().x(), width());
        if (m_onStrip) {
            m_shade.x = across;
        } else {
            m_shade = {m_shade.x, across, 1 - share(event->position().y(), square().height())};
        }
        m_onChange();
    }

private:
    QRectF square() const { return {0, 0, double(width()), height() - 22.0}; }
    QRectF strip() const { return {0, height() - 14.0, double(width()), 14}; }

    glm::vec3& m_shade;
    std::function<void()> m_onChange;
    bool m_onStrip = false;
};

} // namespace

QColor displayColor(glm::vec4 color) {
    const auto fitted = [&](float component) { return std::max(0.0F, component / peakOf(color)); };
    return QColor::fromRgbF(fitted(color.r), fitted(color.g), fitted(color.b));
}

ColorPicker::ColorPicker(glm::vec4 color, ColorOptions options, std::function<void(glm::vec4)> onChange,
                         QWidget* parent)
    : QFrame(parent, Qt::Popup), m_original(color), m_color(color), m_onChange(std::move(onChange)),
      m_components(new VectorRow("RGB", {0, options.hdr ? 1e6 : 1, 0.004})), m_alpha(new SliderRow({})),
      m_intensity(new SliderRow({0, 10})), m_hex(new QLineEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(QFrame::StyledPanel);
    auto* form = new QFormLayout(this);
    form->addRow(new ShadeArea(m_shade, [this] { applyShade(); }));
    for (const auto& [label, control] : {std::pair<QString, QWidget*>(tr("Colour"), m_components),
                                         {tr("Alpha"), m_alpha},
                                         {tr("Intensity"), m_intensity},
                                         {tr("Hex"), m_hex}}) {
        form->addRow(label, control);
        nameControl(*control, label);
    }
    form->setRowVisible(m_alpha, options.alpha);
    form->setRowVisible(m_intensity, options.hdr);
    takeComponents(color);
    showColor();

    connect(m_components, &VectorRow::edited, this, [this](glm::vec4 typed) {
        takeComponents(typed);
        publish();
    });
    connect(m_alpha, &SliderRow::edited, this, [this](double alpha) {
        m_color.a = static_cast<float>(alpha);
        publish();
    });
    connect(m_intensity, &SliderRow::edited, this, [this](double stops) {
        m_stops = static_cast<float>(stops);
        applyShade();
    });
    connect(m_hex, &QLineEdit::editingFinished, this, [this] {
        const QColor typed = QColor::fromString('#' + m_hex->text().trimmed().remove('#'));
        if (m_hex->isModified() && typed.isValid()) {
            takeComponents({glm::vec3(typed.redF(), typed.greenF(), typed.blueF()) * std::exp2(m_stops), m_color.a});
            publish();
        }
    });
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_hex->setModified(false);
        m_onChange(m_original);
        close();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        close();
    }
}

void ColorPicker::takeComponents(glm::vec4 color) {
    m_color = color;
    m_stops = std::log2(peakOf(color));
    const QColor shade = displayColor(color);
    m_shade = {shade.hsvHueF() < 0 ? m_shade.x : shade.hsvHueF(), shade.hsvSaturationF(), shade.valueF()};
}

void ColorPicker::applyShade() {
    const QColor shade = QColor::fromHsvF(m_shade.x, m_shade.y, m_shade.z);
    m_color = {glm::vec3(shade.redF(), shade.greenF(), shade.blueF()) * std::exp2(m_stops), m_color.a};
    publish();
}

void ColorPicker::publish() {
    showColor();
    m_onChange(m_color);
}

void ColorPicker::showColor() {
    m_components->setValue(m_color);
    m_alpha->setValue(m_color.a);
    m_intensity->setValue(m_stops);
    m_hex->setText(displayColor(m_color).name().toUpper());
    update();
}

} // namespace penumbra::app
