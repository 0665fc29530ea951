#include "hierarchy/ValueRows.h"

#include "assets/PropertyValues.h"
#include "inspector/Parameter.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/ColorButton.h"
#include "widgets/Rows.h"
#include "widgets/Section.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace penumbra::app {
namespace {

using shaderlab::PropertyType;

/// A value that the shader no longer declares is shown as a vector.
bool isVector(const shaderlab::Property* property) {
    return !property || property->type == PropertyType::Color || property->type == PropertyType::Vector;
}

QString labelOf(const shaderlab::Property* property, const std::string& name) {
    return property ? app::labelOf(*property) : qt(name);
}

} // namespace

ValueRows::ValueRows(Workspace& workspace, Kind kind)
    : m_workspace(workspace), m_kind(kind), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(3);
    const QString title = kind == Kind::Overrides ? tr("Override a Property") : tr("Vary a Property");
    QToolButton* add = menuButton(dynamicMenu(title, this, [this](QMenu* menu) { fillAddMenu(menu); }));
    add->setAutoRaise(false);
    m_layout->addWidget(add, 0, Qt::AlignRight);
}

ValueRows::Entries ValueRows::entries() const {
    const SceneModel& model = m_workspace.scene();
    const Object* object = model.scene().object(model.selection());
    if (!object || m_kind == Kind::ScatterRanges) {
        return object && object->scatter ? object->scatter->values : Entries{};
    }
    Entries found;
    for (const auto& [name, value] : object->overrides) {
        if (const auto numbers = numbersOf(value)) {
            found[name] = {*numbers, *numbers};
        }
    }
    return found;
}

const shaderlab::Property* ValueRows::property(const std::string& name) const {
    const assets::Properties properties = m_workspace.currentProperties();
    const auto found = std::ranges::find(properties, name, &shaderlab::Property::name);
    return found == properties.end() ? nullptr : &*found;
}

void ValueRows::store(const std::string& name, const std::optional<Range<glm::vec4>>& range, Stroke stroke) {
    SceneModel& model = m_workspace.scene();
    const auto change = [&](Scene& scene) {
        Object* object = scene.object(model.selection());
        if (object && m_kind == Kind::Overrides) {
            object->overrides.erase(name);
            if (range) {
                object->overrides[name] = isVector(property(name)) ? Value(range->from) : Value(range->from.x);
            }
        } else if (object && object->scatter) {
            object->scatter->values.erase(name);
            if (range) {
                object->scatter->values[name] = *range;
            }
        }
    };
    model.edit(labelOf(property(name), name), change, stroke);
}

void ValueRows::fillAddMenu(QMenu* menu) {
    const Entries present = entries();
    for (const auto& each : m_workspace.currentProperties()) {
        const auto numbers = numbersOf(assets::valueOf(*m_workspace.scene().currentMaterial(), each));
        if (numbers && !present.contains(each.name) && !each.attribute("HideInInspector")) {
            addItem(menu, {plainLabel(labelOf(each))},
                    [this, name = each.name, numbers] { store(name, Range{*numbers, *numbers}, {}); });
        }
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("The shader has no further numbers or colours"))->setEnabled(false);
    }
}

QWidget* ValueRows::makeControl(const std::string& name, glm::vec4 Range<glm::vec4>::* end) {
    const auto wire = [&]<typename Control>(Control* control) -> QWidget* {
        using Shown = decltype(control->value());
        constexpr bool isNumber = std::is_same_v<Shown, double>;
        m_showValues.emplace_back([=](const Entries& shown) {
            if constexpr (isNumber) {
                control->setValue((shown.at(name).*end).x);
            } else {
                control->setValue(shown.at(name).*end);
            }
        });
        connect(control, &Control::edited, this, [=, this](Shown value, Stroke stroke) {
            Range<glm::vec4> range = entries()[name];
            if constexpr (isNumber) {
                (range.*end).x = static_cast<float>(value);
            } else {
                range.*end = value;
            }
            store(name, range, stroke);
        });
        return control;
    };
    const shaderlab::Property* declared = property(name);
    if (declared && declared->type == PropertyType::Color) {
        return wire(new ColorButton({.hdr = declared->attribute("HDR") != nullptr}));
    }
    if (isVector(declared)) {
        return wire(new VectorRow("XYZW"));
    }
    return declared->type == PropertyType::Range ? wire(new SliderRow({declared->minimum, declared->maximum}))
                                                 : wire(new DragNumber);
}

void ValueRows::rebuild(const Entries& shown) {
    if (m_rows) {
        // The click that removed a row may still be running in it.
        m_rows->hide();
        m_rows->deleteLater();
    }
    m_showValues.clear();
    m_rows = new QWidget;
    auto* grid = new QGridLayout(m_rows);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->setColumnStretch(0, 1);
    for (const auto& entry : shown) {
        const std::string& name = entry.first;
        const QString label = labelOf(property(name), name);
        const int line = grid->rowCount();
        const bool isRange = m_kind == Kind::ScatterRanges;
        grid->addWidget(labelledRow(label, makeControl(name, &Range<glm::vec4>::from)), line, 0);
        if (isRange) {
            grid->addWidget(labelledRow(tr("… to"), makeControl(name, &Range<glm::vec4>::to)), line + 1, 0);
        }
        QToolButton* remove = iconButton(Icon::Remove, tr("Remove"));
        connect(remove, &QToolButton::clicked, this, [this, name] { store(name, std::nullopt, {}); });
        grid->addWidget(remove, line, 1);
    }
    m_layout->insertWidget(0, m_rows);
}

void ValueRows::refresh() {
    const Entries shown = entries();
    QString shape;
    for (const auto& entry : shown) {
        shape += qt(entry.first) + '\n';
        if (const shaderlab::Property* declared = property(entry.first)) {
            shape += QString("%1 %2 %3 ").arg(int(declared->type)).arg(declared->minimum).arg(declared->maximum) +
                     qt(declared->label);
        }
    }
    if (std::exchange(m_shape, shape) != shape) {
        rebuild(shown);
    }
    for (const auto& showValue : m_showValues) {
        showValue(shown);
    }
}

} // namespace penumbra::app
