#include "inspector/ValueControl.h"

#include "base/Text.h"
#include "inspector/TextureSlot.h"
#include "model/Strings.h"
#include "widgets/ColorButton.h"
#include "widgets/Rows.h"
#include "widgets/Section.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

#include <algorithm>
#include <cmath>

namespace penumbra::app {
namespace {

using shaderlab::Property;
using shaderlab::PropertyType;

void fillWith(QWidget* owner, QWidget* only) {
    auto* layout = new QHBoxLayout(owner);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(only);
    owner->setFocusProxy(only);
}

/// For a widget that has setValue() and edited() of its own. `Stored` is the kind of Value.
template <typename Stored, typename Widget>
class PlainControl : public ValueControl {
public:
    explicit PlainControl(Widget* widget) : m_widget(widget) {
        fillWith(this, widget);
        connect(widget, &Widget::edited, this, [this](decltype(widget->value()) value, Stroke stroke) {
            emit edited(static_cast<Stored>(value), stroke);
        });
    }

    void setValue(const Value& value) override { m_widget->setValue(std::get<Stored>(value)); }

private:
    Widget* m_widget;
};

template <typename Stored, typename Widget>
ValueControl* plainControl(Widget* widget) {
    return new PlainControl<Stored, Widget>(widget);
}

class ToggleControl : public ValueControl {
public:
    ToggleControl() : m_box(new QCheckBox) {
        fillWith(this, m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on ? 1.0F : 0.0F, Stroke::Single); });
    }

    void setValue(const Value& value) override { m_box->setChecked(std::abs(std::get<float>(value)) > 0.001F); }

private:
    QCheckBox* m_box;
};

class ChoiceControl : public ValueControl {
public:
    explicit ChoiceControl(const std::vector<shaderlab::NamedNumber>& choices) : m_box(new QComboBox) {
        for (const auto& [label, number] : choices) {
            m_box->addItem(qt(label), number);
        }
        m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        fillWith(this, m_box);
        connect(m_box, &QComboBox::activated, this,
                [this] { emit edited(m_box->currentData().toFloat(), Stroke::Single); });
    }

    /// A number that is none of the choices is shown as it is.
    void setValue(const Value& value) override {
        m_box->setPlaceholderText(QString::number(std::get<float>(value)));
        m_box->setCurrentIndex(m_box->findData(std::get<float>(value)));
    }

private:
    QComboBox* m_box;
};

/// The rows of a matrix; for an array, of the one element that is picked above them.
class ListControl : public ValueControl {
public:
    explicit ListControl(ListShape shape)
        : m_shape(shape), m_numbers(shape.size()),
          m_element(new DragNumber({0, std::max(shape.elements - 1.0, 0.0), 0.1, true})) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(3);
        QWidget* picker = labelledRow(tr("Element"), m_element);
        layout->addWidget(picker);
        m_element->setToolTip(tr("Which of the %n element(s) to show", nullptr, shape.elements));
        picker->setHidden(shape.elements == 0);
        connect(m_element, &DragNumber::edited, this, [this] { showElement(); });
        for (int row = 0; row < shape.rows; ++row) {
            layout->addWidget(m_rows.emplace_back(
                new VectorRow(QString("XYZW").left(shape.columns), {},
                              shape.rows > 1 ? VectorRow::Lines::One : VectorRow::Lines::TwoIfFour)));
            connect(m_rows.back(), &VectorRow::edited, this, [this, row](glm::vec4 value, Stroke stroke) {
                std::copy_n(&value.x, m_shape.columns, rowStart(row));
                emit edited(m_numbers, stroke);
            });
        }
    }

    void setValue(const Value& value) override {
        m_numbers = std::get<NumberList>(value);
        showElement();
    }

private:
    float* rowStart(int row) {
        const auto element = static_cast<std::size_t>(m_element->value());
        return &m_numbers.at(element * m_shape.elementSize() + static_cast<std::size_t>(row) * m_shape.columns);
    }

    void showElement() {
        for (int row = 0; row < m_shape.rows; ++row) {
            glm::vec4 value(0);
            std::copy_n(rowStart(row), m_shape.columns, &value.x);
            m_rows[row]->setValue(value);
        }
    }

    ListShape m_shape;
    NumberList m_numbers;
    DragNumber* m_element;
    std::vector<VectorRow*> m_rows;
};

ValueControl* numberControl(const Property& property) {
    constexpr std::array toggles{"Toggle", "ToggleOff", "ToggleUI", "MaterialToggle"};
    if (std::ranges::any_of(toggles, [&property](const char* drawer) { return property.attribute(drawer); })) {
        return new ToggleControl;
    }
    if (const std::vector<shaderlab::NamedNumber> choices = shaderlab::enumChoices(property); !choices.empty()) {
        return new ChoiceControl(choices);
    }
    if (property.type == PropertyType::Range) {
        const shaderlab::Attribute* curve = property.attribute("PowerSlider");
        const double power = curve && !curve->arguments.empty() ? parseNumber(curve->arguments.front()).value_or(1) : 1;
        return plainControl<float>(
            new SliderRow({property.minimum, property.maximum, power, property.attribute("IntRange") != nullptr}));
    }
    return plainControl<float>(new DragNumber({.whole = property.type != PropertyType::Float}));
}

} // namespace

ValueControl* ValueControl::create(const Parameter& parameter, TextureThumbnails& thumbnails) {
    if (parameter.list) {
        return new ListControl(*parameter.list);
    }
    switch (parameter.property.type) {
    case PropertyType::Texture: return new TextureSlot(parameter.property, thumbnails);
    case PropertyType::Color:
        return plainControl<glm::vec4>(new ColorButton({.hdr = parameter.property.attribute("HDR") != nullptr}));
    case PropertyType::Vector:
        return plainControl<glm::vec4>(new VectorRow(QString("XYZW").left(parameter.components)));
    default: return numberControl(parameter.property);
    }
}

} // namespace penumbra::app
