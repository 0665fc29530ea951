#include "window/EditorPane.h"

#include "editor/CodeCommands.h"
#include "editor/CodeEditor.h"
#include "editor/EditorTabs.h"
#include "editor/FindBar.h"
#include "editor/GeneratedPane.h"
#include "editor/LanguageService.h"
#include "editor/VariantBar.h"
#include "files/Opener.h"
#include "hierarchy/SceneMenus.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"
#include "widgets/Banner.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>

namespace penumbra::app {

EditorPane::EditorPane(Workspace& workspace, Opener& opener, SceneMenus& menus)
    : m_workspace(workspace), m_opener(opener), m_menus(menus), m_tabs(new EditorTabs(workspace)),
      m_service(new LanguageService(workspace, this)), m_commands(new CodeCommands(workspace, *m_tabs, *m_service)),
      m_findBar(new FindBar(*m_tabs)), m_variantBar(new VariantBar(*m_tabs, *m_service)),
      m_generated(new GeneratedPane(*m_tabs, *m_service)), m_banner(new Banner),
      m_emptyHint(new QLabel(
          tr("Select an object to see its shader,\ndrop a .shader file here,\nor start one with File > New Shader."))) {
    m_emptyHint->setAlignment(Qt::AlignCenter);
    mute(m_emptyHint);
    auto* split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->addWidget(m_tabs);
    split->addWidget(m_generated);
    split->setSizes({600, 400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(split, 1);
    layout->addWidget(m_emptyHint, 1);
    layout->addWidget(m_findBar);
    layout->addWidget(m_banner);
    layout->addWidget(m_variantBar);

    const SceneModel& model = workspace.scene();
    const auto followAnew = [this] {
        m_followed.clear();
        followMaterial();
    };
    connect(&model, &SceneModel::currentMaterialChanged, this, followAnew);
    connect(&model, &SceneModel::selectionChanged, this, [&model, followAnew] {
        if (model.scene().object(model.selection())) {
            followAnew();
        }
    });
    connect(&model, &SceneModel::selectionChanged, this, &EditorPane::refresh);
    connect(&model, &SceneModel::changed, this, &EditorPane::followMaterial);
    connect(&workspace, &Workspace::reportChanged, this, &EditorPane::followMaterial);
    connect(&workspace.documents(), &Documents::currentChanged, this, &EditorPane::refresh);
    connect(&opener, &Opener::loadingChanged, this, &EditorPane::refresh);
    connect(m_tabs, &EditorTabs::chosen, this, &EditorPane::followTab);
    connect(m_tabs, &EditorTabs::editorCreated, this, [this](const CodeEditor* editor) {
        connect(editor, &CodeEditor::modificationAttempted, this, &EditorPane::offerCopy);
    });
    refresh();
}

EditorPane::~EditorPane() {
    // Closing tabs would otherwise call on parts that have gone already.
    m_tabs->disconnect();
}

void EditorPane::fillCodeMenu(QMenu* menu) {
    m_commands->fillMenu(menu);
    menu->addSeparator();
    menu->addMenu(m_variantBar->passMenu());
    menu->addMenu(m_variantBar->variantMenu());
    QAction* generated = m_tabs->addCommand(menu, {tr("Generated Code"), tr("Ctrl+Shift+L")},
                                            [this](CodeEditor&) { m_generated->setVisible(m_generated->isHidden()); });
    generated->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [this, generated] { generated->setChecked(!m_generated->isHidden()); });
}

void EditorPane::addContextAction(QAction* action) {
    m_commands->addContextAction(action);
}

std::string EditorPane::currentShaderPath() const {
    const Material* material = m_workspace.scene().currentMaterial();
    if (material && assets::kindOf(material->shader) == assets::FileKind::Shader) {
        return material->shader;
    }
    const plan::ShaderReport* report = m_workspace.currentShader();
    return report && report->latest ? report->latest->source->path() : std::string();
}

std::optional<MaterialId> EditorPane::materialShowing(const std::string& path) const {
    const Scene& scene = m_workspace.scene().scene();
    for (const auto& [reference, report] : m_workspace.report().shaders) {
        if (report.latest && report.latest->source->path() == path && materialWithShader(scene, reference)) {
            return materialWithShader(scene, reference);
        }
    }
    return materialWithShader(scene, path);
}

void EditorPane::followMaterial() {
    Documents& documents = m_workspace.documents();
    if (const std::string path = currentShaderPath(); !path.empty() && std::exchange(m_followed, path) != path) {
        const bool wasOpen = documents.find(path) != nullptr;
        // A shader that cannot be read is among the problems already.
        if (const Result<Document*> document = documents.open(path)) {
            // Selecting a prop that wears a built-in shader leaves the user's own code in front.
            const Document* inFront = documents.current();
            if (!(*document)->isReadOnly() || !inFront || inFront->isReadOnly() || !materialShowing(inFront->path())) {
                documents.setCurrent(*document);
            }
            if (m_passing && m_passing != *document && m_passing->isReadOnly()) {
                documents.close(m_passing);
            }
            if (!wasOpen) {
                m_passing = *document;
            }
        }
    }
    refresh();
}

void EditorPane::followTab(const Document* document) {
    SceneModel& model = m_workspace.scene();
    const std::string& path = document->path();
    if (path == currentShaderPath()) {
        return;
    }
    if (const std::optional<MaterialId> material = materialShowing(path)) {
        model.showMaterial(*material);
    } else if (assets::kindOf(path) == assets::FileKind::Shader && model.origin().isPreview && !model.isModified()) {
        m_opener.preview(path);
    }
}

void EditorPane::offerCopy() {
    const SourcePtr source = m_workspace.documents().current()->source();
    const auto editCopy = [this, source] {
        const std::string copy = m_workspace.documents()
                                     .create("My" + assets::fileNameOf(source->path()), std::string(source->text()))
                                     ->path();
        if (source->path() == currentShaderPath()) {
            m_workspace.scene().editMaterial(tr("Shader"), [&](Material& material) { material.shader = copy; });
        } else {
            m_opener.open({copy});
        }
        setFocus();
    };
    m_bannerCase = qt(source->path());
    m_banner->say(Banner::Tone::News, tr("This file is built in and cannot be changed."),
                  {{tr("Edit a Copy"), editCopy}});
}

void EditorPane::refresh() {
    const SceneModel& model = m_workspace.scene();
    const Document* document = m_workspace.documents().current();
    m_tabs->parentWidget()->setVisible(document != nullptr);
    m_variantBar->setVisible(document != nullptr);
    m_emptyHint->setVisible(!document && !m_opener.isLoading());
    setFocusProxy(m_tabs->editorFor(document));

    const std::string path = document ? document->path() : std::string();
    const bool isAbsent = assets::kindOf(path) == assets::FileKind::Shader && !document->isReadOnly() &&
                          !m_opener.isLoading() && !materialShowing(path);
    const Object* selected = model.scene().object(model.selection());
    const QString bannerCase = isAbsent ? qt(path + '\n' + model.selection().text) : QString();
    if (std::exchange(m_bannerCase, bannerCase) == bannerCase) {
        return;
    }
    if (!isAbsent) {
        m_banner->hide();
        return;
    }
    std::vector<Banner::Offer> offers{{tr("Preview It"), [this, path] { m_opener.preview(path); }}};
    if (selected && !selected->mesh.empty()) {
        offers.push_back({tr("Use on Selection"), [this, path, id = selected->id] { m_menus.wearFile(id, 0, path); }});
    }
    m_banner->say(Banner::Tone::News, tr("Nothing in the scene uses this shader, so it is not checked."), offers);
}

} // namespace penumbra::app
