#include "window/ViewportPane.h"

#include "hierarchy/SceneMenus.h"
#include "model/Strings.h"
#include "scene/Primitives.h"
#include "viewport/TimeBar.h"
#include "widgets/Actions.h"
#include "widgets/Banner.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace penumbra::app {

namespace {

/// The one way to resume, so no other news may replace it.
Banner* pauseBanner(Workspace& workspace) {
    auto* banner = new Banner(Banner::Life::Lasting);
    QObject::connect(&workspace, &Workspace::drawingPausedOrResumed, banner, [banner, &workspace] {
        if (workspace.isDrawingPaused()) {
            banner->say(Banner::Tone::News, workspace.pauseReason(),
                        {{ViewportPane::tr("Resume Drawing"), [&workspace] { workspace.resumeDrawing(); }}});
        } else {
            banner->hide();
        }
    });
    return banner;
}

} // namespace

ViewportPane::ViewportPane(Workspace& workspace, Viewport& viewport, SceneMenus& menus)
    : m_workspace(workspace), m_viewport(viewport), m_menus(menus), m_banner(new Banner),
      m_timeBar(new TimeBar(workspace)) {
    makeTools();
    makeMenus();
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(4, 2, 4, 2);
    tools->setSpacing(1);
    for (QAction* action : m_tools) {
        tools->addWidget(actionButton(action));
    }
    tools->addSpacing(8);
    tools->addWidget(actionButton(m_frame));
    tools->addWidget(actionButton(m_gizmos));
    tools->addStretch(1);
    for (QToolButton* button : {m_preview, m_effect, m_mesh, m_look, m_mode}) {
        tools->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(tools);
    layout->addWidget(m_banner);
    layout->addWidget(pauseBanner(workspace));
    layout->addWidget(&viewport, 1);
    layout->addWidget(m_timeBar);

    const SceneModel& model = workspace.scene();
    for (const auto signal : {&SceneModel::changed, &SceneModel::fileChanged, &SceneModel::selectionChanged,
                              &SceneModel::currentMaterialChanged}) {
        connect(&model, signal, this, &ViewportPane::refresh);
    }
    connect(&viewport, &Viewport::optionsChanged, this, &ViewportPane::refresh);
    refresh();
}

void ViewportPane::changeOptions(const std::function<void(ViewOptions&)>& change) {
    ViewOptions options = m_viewport.options();
    change(options);
    m_viewport.setOptions(options);
}

void ViewportPane::makeTools() {
    const auto option = [this](const ActionLook& look, const std::function<void(ViewOptions&)>& change) {
        QAction* action = makeAction(this, look, [this, change] { changeOptions(change); });
        action->setCheckable(true);
        return action;
    };
    for (const ActionLook& look : {ActionLook{tr("View Tool"), tr("Q"), Icon::Hand},
                                   {tr("Move Tool"), tr("W"), Icon::Move},
                                   {tr("Rotate Tool"), tr("E"), Icon::Rotate},
                                   {tr("Scale Tool"), tr("R"), Icon::Scale}}) {
        m_tools << option(look, [tool = Tool(m_tools.size())](ViewOptions& options) { options.tool.tool = tool; });
    }
    for (const QString& label : {tr("Shaded"), tr("Wireframe"), tr("Shaded Wireframe"), tr("Alpha")}) {
        m_modes << option({label, tr("Alt+%1").arg(m_modes.size() + 1)},
                          [mode = plan::ViewMode(m_modes.size())](ViewOptions& options) { options.mode = mode; });
    }
    m_local =
        option({tr("Local Axes"), tr("X")}, [](ViewOptions& options) { options.tool.local = !options.tool.local; });
    m_gizmos = option({tr("Handles and Light Icons"), tr("G"), Icon::Eye},
                      [](ViewOptions& options) { options.gizmos = !options.gizmos; });
    m_frame = makeAction(this, {tr("Frame Selected"), tr("F"), Icon::Frame}, [this] { m_viewport.frameSelection(); });
}

void ViewportPane::makeMenus() {
    m_mode = menuButton(new QMenu(tr("Draw Mode"), this));
    m_mode->menu()->addActions(m_modes);
    m_look = menuButton(dynamicMenu(tr("Look From"), this, [this](QMenu* menu) { fillLookMenu(menu); }));
    m_preview =
        menuButton(dynamicMenu(tr("Preview Stage"), this, [this](QMenu* menu) { m_menus.fillPreviewMenu(menu); }));
    m_effect = menuButton(dynamicMenu(tr("Image Effect"), this, [this](QMenu* menu) { m_menus.fillEffectMenu(menu); }));
    m_mesh = menuButton(dynamicMenu(
        tr("Mesh"), this, [this](QMenu* menu) { m_menus.fillMeshMenu(menu, m_menus.meshOwner()->id, true); }));
}

void ViewportPane::fillLookMenu(QMenu* menu) {
    const Scene& scene = m_workspace.scene().scene();
    const auto offerEye = [&](const QString& label, const NodeId& light) {
        addChoice(menu, label, light == m_viewport.options().fromLight,
                  [this, light] { changeOptions([&](ViewOptions& options) { options.fromLight = light; }); });
    };
    offerEye(tr("Camera"), {});
    for (const Light& light : scene.lights) {
        offerEye(plainLabel(qt(light.name)), light.id);
    }
    menu->addSeparator();
    for (const auto& [label, rotation] : {std::pair(tr("Front"), glm::vec3(0)),
                                          {tr("Back"), {0, 180, 0}},
                                          {tr("Left"), {0, 90, 0}},
                                          {tr("Right"), {0, -90, 0}},
                                          {tr("Top"), {90, 0, 0}}}) {
        addItem(menu, {label}, [this, rotation = rotation] { m_viewport.turnTo(rotation); });
    }
    menu->addSeparator();
    addChoice(menu, tr("Orthographic"), scene.camera.orthographicSize.has_value(),
              [this] { m_viewport.toggleOrthographic(); });
    addItem(menu, {tr("Reset Camera")}, [this] { m_viewport.resetCamera(); });
}

void ViewportPane::fillViewMenu(QMenu* menu) const {
    menu->addActions(m_tools);
    menu->addActions({m_local, m_gizmos});
    menu->addSeparator();
    menu->addAction(m_frame);
    menu->addMenu(m_look->menu());
    menu->addMenu(m_mode->menu());
}

void ViewportPane::fillSceneMenu(QMenu* menu) const {
    for (const QToolButton* button : {m_mesh, m_preview, m_effect}) {
        menu->addMenu(button->menu());
    }
}

void ViewportPane::fillTimeMenu(QMenu* menu) const {
    menu->addActions(m_timeBar->actions());
}

void ViewportPane::refresh() {
    const SceneModel& model = m_workspace.scene();
    const ViewOptions& options = m_viewport.options();
    QAction* const mode = m_modes.at(static_cast<int>(options.mode));
    for (QAction* action : m_tools + m_modes) {
        action->setChecked(action == mode || action == m_tools.at(static_cast<int>(options.tool.tool)));
    }
    m_local->setChecked(options.tool.local);
    m_gizmos->setChecked(options.gizmos);
    m_mode->setText(mode->text());
    const Light* eye = model.scene().light(options.fromLight);
    m_look->setText(eye ? qt(eye->name) : tr("Camera"));

    const auto offer = [](QToolButton* button, bool applies, const QString& text) {
        button->setVisible(applies);
        button->menu()->menuAction()->setEnabled(applies);
        button->setText(text);
    };
    const Object* owner = m_menus.meshOwner();
    const QString mesh = owner ? SceneMenus::meshLabel(owner->mesh) : QString();
    // "Grid" alone would read as the switch that Unity has here.
    offer(m_mesh, owner != nullptr, owner && valueNamed(primitiveNames, owner->mesh) ? tr("%1 Mesh").arg(mesh) : mesh);
    offer(m_effect, model.scene().imageEffect.has_value(), tr("Input and Passes"));
    offer(m_preview, model.origin().isPreview,
          model.origin().previewKind ? SceneMenus::previewLabel(model.origin().previewKind) : tr("Stage"));
}

} // namespace penumbra::app
