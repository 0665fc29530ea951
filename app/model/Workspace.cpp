#include "model/Workspace.h"

#include "language/CodeText.h"
#include "library/VariantCheck.h"

#include <algorithm>
#include <utility>

namespace penumbra::app {
namespace {

bool sameShaders(const plan::FrameReport& a, const plan::FrameReport& b) {
    return std::ranges::equal(a.shaders, b.shaders, [](const auto& first, const auto& second) {
        const plan::ShaderReport& x = first.second;
        const plan::ShaderReport& y = second.second;
        return first.first == second.first && x.latest == y.latest && x.shown == y.shown && x.stale == y.stale &&
               std::ranges::equal(x.scriptUniforms, y.scriptUniforms, {}, &glsl::Uniform::name, &glsl::Uniform::name) &&
               std::ranges::equal(x.scriptTextures, y.scriptTextures, {}, &glsl::Sampler::textureName,
                                  &glsl::Sampler::textureName);
    });
}

/// A lone shader picks its pipeline, also when it is pasted over a shader for the other one.
void followPipeline(SceneModel& model, const plan::FrameReport& before, const plan::FrameReport& now) {
    if (!model.origin().isPreview || model.scene().materials.empty()) {
        return;
    }
    const auto shaderIn = [&](const plan::FrameReport& report) {
        const auto found = report.shaders.find(model.scene().material(library::previewedMaterial).shader);
        return found == report.shaders.end() ? nullptr : found->second.latest;
    };
    const library::ShaderPtr shader = shaderIn(now);
    const bool wasEdited = shader && shaderIn(before) && shaderIn(before) != shader;
    if (wasEdited && !shader->subShaderFor(model.scene().pipeline) && shader->subShaderFor(shader->ownPipeline())) {
        model.rewrite([&](Scene& scene) {
            scene.pipeline = shader->ownPipeline();
            scene.colorSpace = defaultColorSpaceOf(scene.pipeline);
        });
    }
}

} // namespace

Workspace::Workspace(std::vector<std::string> includeFolders) : m_includeFolders(std::move(includeFolders)) {
    connect(&m_documents, &Documents::moved, this, &Workspace::followMove);
    connect(&m_scene, &SceneModel::refused, this, &Workspace::failed);
    connect(this, &Workspace::driverWasReset, this,
            [this] { pauseDrawing(tr("The graphics driver was reset, so drawing is paused.")); });
    connect(&m_scene, &SceneModel::replaced, this, [this] {
        m_clock.setTime(m_scene.scene().startTime);
        m_variantProblems.clear();
        setFileProblems({});
    });
}

bool Workspace::hasUnsavedWork() const {
    return std::ranges::any_of(m_documents.all(), &Document::isModified) || m_scene.isModified();
}

void Workspace::setReport(plan::FrameReport report) {
    if (report.animated != m_report.animated || report.diagnostics != m_report.diagnostics ||
        !sameShaders(report, m_report)) {
        const plan::FrameReport before = std::exchange(m_report, std::move(report));
        emit reportChanged();
        gatherProblems();
        followPipeline(m_scene, before, m_report);
    }
}

const plan::ShaderReport* Workspace::currentShader() const {
    const Material* material = m_scene.currentMaterial();
    const auto found = material ? m_report.shaders.find(material->shader) : m_report.shaders.end();
    return found == m_report.shaders.end() ? nullptr : &found->second;
}

assets::Properties Workspace::currentProperties() const {
    const plan::ShaderReport* report = currentShader();
    if (!report || !report->latest) {
        return {};
    }
    return (!report->latest->propertiesComplete && report->stale ? report->shown : report->latest)->properties;
}

void Workspace::pauseDrawing(const QString& reason) {
    m_pauseReason = reason;
    emit drawingPausedOrResumed();
}

void Workspace::setFileProblems(Diagnostics problems) {
    m_fileProblems = std::move(problems);
    gatherProblems();
}

void Workspace::setVariantProblems(Diagnostics problems) {
    m_variantProblems = std::move(problems);
    gatherProblems();
}

void Workspace::gatherProblems() {
    Diagnostics problems = m_report.diagnostics;
    mergeInto(problems, m_fileProblems);
    // The check of variants lags behind typing, and the frame's report has any such error in its new place already.
    std::erase_if(m_variantProblems, [this](const Diagnostic& problem) {
        const Document* document = m_documents.find(problem.location.path);
        return problem.severity == Severity::Error && document &&
               !language::spanOf(problem.location, *document->source());
    });
    library::mergeVariantFaults(problems, m_variantProblems);
    if (problems != m_problems) {
        m_problems = std::move(problems);
        emit problemsChanged();
    }
}

void Workspace::followMove(const std::string& from, const std::string& to) {
    if (std::ranges::count(m_scene.scene().materials, from, &Material::shader) == 0) {
        return;
    }
    m_scene.rewrite([&](Scene& scene) {
        for (Material& material : scene.materials) {
            if (material.shader == from) {
                material.shader = to;
            }
        }
    });
    if (SceneOrigin origin = m_scene.origin(); origin.path == from) {
        origin.path = to;
        m_scene.setOrigin(std::move(origin));
    } else if (origin.hasFile()) {
        m_scene.markUnsaved();
    }
}

} // namespace penumbra::app
