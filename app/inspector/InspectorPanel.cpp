#include "inspector/InspectorPanel.h"

#include "inspector/KeywordSection.h"
#include "inspector/ParameterList.h"
#include "inspector/QueueControl.h"
#include "inspector/ValueText.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace penumbra::app {
namespace {

using shaderlab::PropertyType;

Parameter parameterFor(const glsl::Uniform& uniform) {
    Parameter parameter{{.name = uniform.name}};
    if (uniform.arrayLength > 0 || uniform.rows > 1) {
        parameter.list = ListShape{uniform.rows, uniform.columns, uniform.arrayLength};
    } else if (uniform.columns > 1) {
        const bool isColor = uniform.columns > 2 && qt(uniform.name).contains("color", Qt::CaseInsensitive);
        parameter.property.type = isColor ? PropertyType::Color : PropertyType::Vector;
        parameter.property.attributes = {{"HDR"}};
        parameter.components = uniform.columns;
    } else if (uniform.scalar == glsl::ScalarKind::Bool) {
        parameter.property.attributes = {{"ToggleUI"}};
    } else if (uniform.scalar != glsl::ScalarKind::Float) {
        parameter.property.type = PropertyType::Integer;
    }
    return parameter;
}

std::vector<Parameter> scriptParametersOf(const plan::ShaderReport& report) {
    std::vector<Parameter> parameters;
    std::ranges::transform(report.scriptUniforms, std::back_inserter(parameters), parameterFor);
    for (const glsl::Sampler& sampler : report.scriptTextures) {
        parameters.push_back({{.name = sampler.textureName,
                               .type = PropertyType::Texture,
                               .attributes = {{"NoScaleOffset"}},
                               .shape = sampler.shape}});
    }
    return parameters;
}

int queueOf(const shaderlab::Shader& shader) {
    const auto used =
        std::ranges::find_if(shader.subShaders, [](const auto& subShader) { return !subShader.unsupported; });
    return used == shader.subShaders.end() ? shaderlab::geometryQueue : used->queue;
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_search(new QLineEdit),
      m_properties(
          new ParameterList(m_thumbnails, [this](const Parameter& parameter) { return stateOf(parameter, true); })),
      m_emptyNote(new QLabel), m_keywords(new KeywordSection(workspace.scene())),
      m_scriptSection(new Section(tr("Set by a Script"))),
      m_scriptUniforms(
          new ParameterList(m_thumbnails, [this](const Parameter& parameter) { return stateOf(parameter, false); })),
      m_renderSection(new Section(tr("Rendering"))), m_queue(new QueueControl) {
    m_emptyNote->setWordWrap(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->setContentsMargins(16, 8, 16, 16);
    mute(m_emptyNote);
    m_scriptSection->setToolTip(
        tr("Uniforms that the code reads but Properties does not list. They are saved with the scene."));
    m_scriptSection->addWidget(m_scriptUniforms);
    m_scriptUniforms->parentWidget()->layout()->setContentsMargins(0, 0, 0, 0);
    m_renderSection->addRow(tr("Render queue"), m_queue);

    auto* column = new ScrollingColumn;
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_properties, m_emptyNote, m_keywords, m_scriptSection, m_renderSection}) {
        column->add(part);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(column, 1);

    connectParameters(*m_properties, true);
    connectParameters(*m_scriptUniforms, false);
    connect(m_queue, &QueueControl::edited, this, [this](int queue, Stroke stroke) {
        m_workspace.scene().editMaterial(
            tr("Change Render Queue"), [queue](Material& material) { material.queue = queue; }, stroke);
    });
    SceneModel& scene = workspace.scene();
    connect(&workspace, &Workspace::reportChanged, this, &InspectorPanel::followShader);
    connect(&scene, &SceneModel::currentMaterialChanged, this, &InspectorPanel::followShader);
    connect(&scene, &SceneModel::selectionChanged, this, &InspectorPanel::refresh);
    connect(&scene, &SceneModel::changed, this, [this] {
        const Material* material = m_workspace.scene().currentMaterial();
        material && material->shader == m_shaderReference ? refresh() : followShader();
    });
    connect(&workspace, &Workspace::filesChanged, &m_thumbnails, &TextureThumbnails::refresh);
    followShader();
}

// The rows use the thumbnails and this panel's state, and a number that loses focus as it goes still reports its text.
InspectorPanel::~InspectorPanel() {
    for (ParameterList* list : {m_properties, m_scriptUniforms}) {
        list->disconnect(this);
    }
    m_queue->disconnect(this);
}

QSize InspectorPanel::sizeHint() const {
    return {340, 420};
}

QWidget* InspectorPanel::makeToolBar() {
    m_search->setPlaceholderText(tr("Search properties"));
    m_search->setAccessibleName(tr("Search properties"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon(Icon::Search), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &InspectorPanel::applyFilter);

    auto* menu = new QMenu(this);
    addActions({addItem(menu, {tr("Copy Values"), {}, Icon::Copy}, [this] { copyAll(); }),
                addItem(menu, {tr("Paste Values"), {}, Icon::Paste}, [this] { pasteAll(); }),
                addItem(menu, {tr("Reset Values"), {}, Icon::Reset}, [this] { resetAll(); }),
                addItem(menu, {tr("Make These the Shader's Defaults"), {}, Icon::Code}, [this] { makeDefaults(); })});
    menu->addSeparator();
    m_onlyChanged = addChoice(menu, tr("Show Only Changed Values"), false, [this] { applyFilter(); });
    m_showHidden = addChoice(menu, tr("Show Hidden Properties"), false, [this] { applyFilter(); });
    QToolButton* more = iconButton(Icon::More, tr("More"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(menu);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 6, 6, 2);
    layout->setSpacing(4);
    layout->addWidget(m_search, 1);
    layout->addWidget(more);
    return bar;
}

void InspectorPanel::changeValue(const Parameter& parameter, bool isProperty, const ValueChange& change) {
    SceneModel& model = m_workspace.scene();
    const std::optional<MaterialId> id = model.currentMaterialId();
    if (!id) {
        return;
    }
    const shaderlab::Property& property = parameter.property;
    // A stroke that ends at the default where it began, as after Esc in the colour picker, leaves nothing to save.
    const bool isUnset =
        !(isProperty ? model.scene().material(*id).values : model.scene().globals).contains(property.name);
    if (isUnset) {
        m_strokeFromDefault = change.stroke;
    }
    const bool beganUnset = isUnset || (change.stroke != Stroke::Single && change.stroke == m_strokeFromDefault);
    const std::optional<Value> value =
        beganUnset && change.value == parameter.defaultValue() ? std::nullopt : change.value;
    const auto apply = [&](Scene& scene) {
        Material& material = scene.material(*id);
        if (isProperty) {
            assets::setValue(material, property, value);
        } else if (value) {
            scene.globals.insert_or_assign(property.name, *value);
        } else {
            scene.globals.erase(property.name);
        }
        if (!change.value) {
            material.animations.erase(property.name);
        }
    };
    model.edit((change.value ? tr("Change %1") : tr("Reset %1")).arg(labelOf(property)), apply, change.stroke);
}

void InspectorPanel::connectParameters(ParameterList& list, bool areProperties) {
    connect(&list, &ParameterList::edited, this,
            [this, areProperties](const Parameter& parameter, const ValueChange& change) {
                changeValue(parameter, areProperties, change);
            });
    connect(&list, &ParameterList::animationEdited, this,
            [this](const Parameter& parameter, const std::optional<Animation>& animation, Stroke stroke) {
                const std::string& name = parameter.property.name;
                const auto change = [&](Material& material) {
                    material.animations.erase(name);
                    if (animation) {
                        material.animations.emplace(name, *animation);
                    }
                };
                m_workspace.scene().editMaterial(tr("Animate %1").arg(qt(name)), change, stroke);
            });
    connect(&list, &ParameterList::declarationRequested, this, [this](const Parameter& parameter) {
        emit m_workspace.revealRequested(locate(parameter.property.nameSpan));
    });
}

ParameterState InspectorPanel::stateOf(const Parameter& parameter, bool isProperty) const {
    const SceneModel& model = m_workspace.scene();
    const Material* material = model.currentMaterial();
    if (!material) {
        return {parameter.defaultValue()};
    }
    const std::string& name = parameter.property.name;
    ParameterState state{parameter.valueIn(isProperty ? material->values : model.scene().globals)};
    if (const auto animation = material->animations.find(name);
        animation != material->animations.end() && parameter.canAnimate()) {
        state.animation = animation->second;
    }
    if (const Object* object = model.selection().empty() ? nullptr : model.scene().object(model.selection())) {
        state.overridden =
            object->overrides.contains(name) || (object->scatter && object->scatter->values.contains(name));
    }
    return state;
}

void InspectorPanel::followShader() {
    const Material* material = m_workspace.scene().currentMaterial();
    const plan::ShaderReport* report = m_workspace.currentShader();
    const bool isAnother = std::exchange(m_shaderReference, material ? material->shader : "") != m_shaderReference;
    const library::ShaderPtr latest = report ? report->latest : nullptr;
    // While the Properties block is half typed, the controls stay as they were.
    if (latest != m_shader && (isAnother || !m_shader || (latest && latest->propertiesComplete))) {
        // The old rows point into the old shader's text until they have the new parameters.
        const library::ShaderPtr old = std::exchange(m_shader, latest);
        std::vector<Parameter> parameters;
        for (const shaderlab::Property& property :
             latest ? assets::Properties(latest->properties) : assets::Properties()) {
            parameters.push_back({property});
        }
        m_properties->setParameters(std::move(parameters));
    }
    if (isAnother || (report && !report->stale)) {
        m_keywords->setShader(m_shader);
        m_scriptUniforms->setParameters(report ? scriptParametersOf(*report) : std::vector<Parameter>());
    }
    refresh();
}

void InspectorPanel::refresh() {
    const Material* material = m_workspace.scene().currentMaterial();
    m_properties->refresh();
    m_scriptUniforms->refresh();
    m_keywords->refresh();
    m_scriptSection->setVisible(m_scriptUniforms->showsAny());
    m_renderSection->setVisible(material && m_shader);
    for (QAction* action : actions()) {
        action->setEnabled(material && m_shader);
    }
    if (material && m_shader) {
        m_queue->setQueue(material->queue, queueOf(*m_shader));
    }

    QString note;
    if (!material) {
        note = tr("Select an object to edit its material.");
    } else if (m_shader && m_shader->properties.empty()) {
        note = tr("Add a line to the shader's Properties block, and its control appears here.");
    } else if (m_shader && !m_properties->showsAny()) {
        note = tr("No property matches.");
    }
    m_emptyNote->setText(note);
    m_emptyNote->setHidden(note.isEmpty());
}

void InspectorPanel::applyFilter() {
    const ParameterFilter filter{m_search->text().trimmed(), m_showHidden->isChecked(), m_onlyChanged->isChecked()};
    m_properties->setFilter(filter);
    m_scriptUniforms->setFilter(filter);
    m_keywords->setSearch(filter.text);
    refresh();
}

void InspectorPanel::resetAll() {
    m_workspace.scene().editMaterial(tr("Reset Values"), [this](Material& material) {
        for (const shaderlab::Property& property : m_shader->properties) {
            material.values.erase(property.name);
        }
        material.animations.clear();
        material.keywords.clear();
        material.queue = queueFromShader;
    });
}

void InspectorPanel::copyAll() {
    QApplication::clipboard()->setText(qt(textOfValues(*m_workspace.scene().currentMaterial(), m_shader->properties)));
}

void InspectorPanel::pasteAll() {
    const std::string text = QApplication::clipboard()->text().toStdString();
    int count = 0;
    m_workspace.scene().editMaterial(
        tr("Paste Values"), [&](Material& material) { count = applyValuesText(text, material, m_shader->properties); });
    emit m_workspace.notified(count > 0 ? tr("Values pasted: %1").arg(count)
                                        : tr("The clipboard has no values for this shader's properties"));
}

void InspectorPanel::makeDefaults() {
    const Result<Document*> document = m_workspace.documents().open(m_shader->source->path());
    if (!document || (*document)->isReadOnly()) {
        emit m_workspace.failed(document
                                    ? tr("A built-in shader cannot be changed. Save the values as a preset instead.")
                                    : capitalized(qt(document.error().message)));
        return;
    }
    // The text may be newer than the last frame.
    const shaderlab::Shader shader = shaderlab::parseShader((*document)->source());
    if (!shader.propertiesComplete) {
        emit m_workspace.failed(tr("Fix the error in the Properties block first."));
        return;
    }
    std::vector<TextEdit> edits = editsForDefaults(*m_workspace.scene().currentMaterial(), shader.properties);
    emit m_workspace.notified(edits.empty() ? tr("The numbers and colours are the shader's defaults already")
                                            : tr("Defaults changed in the Properties block: %1").arg(edits.size()));
    if (!edits.empty()) {
        m_workspace.documents().setCurrent(*document);
        (*document)->apply(std::move(edits));
    }
}

} // namespace penumbra::app
