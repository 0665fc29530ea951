#include "fuzz/Checks.h"

#include "glsl/BareProgram.h"
#include "glsl/Tweaks.h"
#include "glsl/Validator.h"
#include "shaderlab/PassProgram.h"
#include "support/Checkout.h"

#include <filesystem>
#include <map>
#include <unordered_set>

namespace penumbra::fuzz {
namespace {

namespace fs = std::filesystem;
using namespace shaderlab;

/// Read beforehand, so that no input can name a file on this machine.
class BuiltInIncludes final : public hlsl::IncludeResolver {
public:
    BuiltInIncludes() {
        const fs::path root = test::checkoutPath("shaders/include");
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
            if (entry.is_regular_file()) {
                const std::string name = entry.path().lexically_relative(root).generic_string();
                m_files[name] = makeSource(name, test::contentsOf(entry.path().string()), SourceOrigin::BuiltIn);
            }
        }
    }

    Result<SourcePtr> resolve(std::string_view name, const SourceFile* from) override {
        for (const fs::path& path : {fs::path(from ? from->path() : "").parent_path() / name, fs::path(name)}) {
            if (const auto found = m_files.find(path.lexically_normal().generic_string()); found != m_files.end()) {
                return found->second;
            }
        }
        return fail("no such include");
    }

private:
    std::map<std::string, SourcePtr> m_files;
};

/// One for all inputs, as in the editor, so that what it keeps between programs is tried as well.
hlsl::Frontend& frontend() {
    static BuiltInIncludes includes;
    static hlsl::Frontend frontend(includes);
    return frontend;
}

std::string faultInTranslation(const glsl::Translation& translation, Language language) {
    if (translation.program.has_value() == hasErrors(translation.diagnostics)) {
        return translation.program ? "a program in spite of errors" : "no program and no error";
    }
    // The text of a GLSLPROGRAM is the user's own, and for the driver to judge.
    if (!translation.program || language == Language::Glsl) {
        return faultIn(translation.diagnostics);
    }
    // Most changes to an input leave its GLSL as it was, and glslang takes far longer than translating.
    static std::unordered_set<std::size_t> valid;
    std::string text;
    for (const glsl::StageText& stage : translation.program->stages) {
        text += stage.text;
    }
    const std::size_t hash = std::hash<std::string>{}(text);
    if (!valid.contains(hash)) {
        if (std::string errors = test::glslangErrors(*translation.program); !errors.empty()) {
            return errors;
        }
        valid.insert(hash);
    }
    return faultIn(translation.diagnostics);
}

/// Some inputs are translated as if all their numbers were being dragged.
glsl::Rewrite rewriteFor(const SourceFile& file) {
    const auto size = static_cast<std::uint32_t>(file.text().size());
    return size % 5 == 0 ? glsl::tweakNumbersIn({&file, 0, size}) : glsl::Rewrite{};
}

} // namespace

std::string faultIn(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::string shown = formatDiagnostic(diagnostic);
        if (diagnostic.code.empty() || diagnostic.message.empty() || diagnostic.location.path.empty()) {
            return "a diagnostic lacks its code, message or file:\n" + shown;
        }
    }
    return {};
}

std::string faultInParsing(std::string_view text) {
    return faultIn(parseShader(makeSource("fuzz.shader", std::string(text))).diagnostics);
}

std::string faultInTranslating(std::string_view text) {
    if (text.find("Shader") == std::string_view::npos) {
        const test::BareProgram bare = test::bareProgram(std::string(text));
        const glsl::Rewrite rewrite = rewriteFor(*bare.source.chunks.front().file);
        return faultInTranslation(glsl::translate(frontend(), bare.source, bare.entryPoints, rewrite), Language::Hlsl);
    }
    const Shader shader = loadShader(makeSource("fuzz.shader", std::string(text)), frontend());
    std::vector<const Pass*> passes;
    for (const SubShader& subShader : shader.subShaders) {
        for (const Pass& pass : subShader.passes) {
            if (pass.program && !subShader.unsupported) {
                passes.push_back(&pass);
            }
        }
    }
    if (std::string fault = faultIn(shader.diagnostics); !fault.empty() || passes.empty()) {
        return fault;
    }
    // One variant of one pass keeps a run short. The text's length picks them, so the fuzzer can reach each.
    const Pass& pass = *passes[text.size() % passes.size()];
    const std::vector<Keywords> variants = listVariants(pass).variants;
    const Keywords& variant = variants[text.size() / passes.size() % variants.size()];
    const Platform platform{.pipeline = shader.ownPipeline()};
    return faultInTranslation(translateVariant(pass, variant, platform, frontend(), rewriteFor(*shader.source)),
                              pass.program->language);
}

} // namespace penumbra::fuzz
