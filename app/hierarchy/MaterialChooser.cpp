#include "hierarchy/MaterialChooser.h"

#include "hierarchy/SceneMenus.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/Prompts.h"
#include "widgets/Section.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace penumbra::app {

MaterialChooser::MaterialChooser(Workspace& workspace, SceneMenus& menus)
    : m_workspace(workspace), m_menus(menus),
      m_material(menuButton(dynamicMenu(tr("Material"), this, [this](QMenu* menu) { fillMaterialMenu(menu); }))),
      m_shader(menuButton(dynamicMenu(tr("Shader"), this, [this](QMenu* menu) {
          SceneModel& model = m_workspace.scene();
          m_menus.fillShaderMenu(menu, model.currentMaterial()->shader, [&model](const std::string& shader) {
              model.editMaterial(tr("Shader"), [&](Material& material) {
                  // The grey of a new object was not the user's choice, and would hide the new shader's own colour.
                  if (material == plainMaterial() && shader != material.shader) {
                      material.values.clear();
                  }
                  material.shader = shader;
              });
          });
      }))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 8, 2);
    layout->setSpacing(3);
    for (QToolButton* button : {m_material, m_shader}) {
        button->setAutoRaise(false);
        layout->addWidget(labelledRow(button->text(), button));
    }
    connect(&workspace.scene(), &SceneModel::changed, this, &MaterialChooser::refresh);
    connect(&workspace.scene(), &SceneModel::currentMaterialChanged, this, &MaterialChooser::refresh);
    connect(&workspace, &Workspace::reportChanged, this, &MaterialChooser::refresh);
    refresh();
}

void MaterialChooser::fillMaterialMenu(QMenu* menu) {
    SceneModel& model = m_workspace.scene();
    for (const MaterialId id : materialsInUse(model.scene())) {
        addChoice(menu, plainLabel(m_menus.describeMaterial(id)), id == model.currentMaterialId(),
                  [&model, id] { model.showMaterial(id); });
    }
    menu->addSeparator();
    addItem(menu, {tr("Rename…")}, [this] { rename(); })->setEnabled(model.currentMaterial() != nullptr);
}

void MaterialChooser::rename() {
    SceneModel& model = m_workspace.scene();
    const std::string old = model.currentMaterial()->name;
    const std::string name =
        askForName(this, tr("Rename Material"), qt(materialLabel(*model.currentMaterial()))).toStdString();
    if (!name.empty() && name != old) {
        model.editMaterial(tr("Rename"),
                           [&](Material& material) { material.name = unusedMaterialName(model.scene(), name); });
    }
}

void MaterialChooser::refresh() {
    const SceneModel& model = m_workspace.scene();
    const Material* material = model.currentMaterial();
    const plan::ShaderReport* report = m_workspace.currentShader();
    const bool hasName = report && report->latest && !report->latest->name.empty();
    m_material->setText(material ? m_menus.describeMaterial(*model.currentMaterialId()) : tr("None"));
    m_shader->setText(material ? qt(hasName ? report->latest->name : shaderLabel(material->shader)) : QString());
    m_shader->setEnabled(material != nullptr);
}

} // namespace penumbra::app
