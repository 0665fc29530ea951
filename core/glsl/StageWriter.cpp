#include "glsl/StageWriter.h"

#include "base/Limits.h"
#include "glsl/FunctionWriter.h"
#include "glsl/Identifiers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

constexpr std::string_view budgetName = "pn_budget";
constexpr std::string_view chargesName = "pn_charges";

bool givesObjects(const Function& function) {
    return function.result->type->objects > 0 || std::ranges::any_of(function.parameters, [](const Variable* each) {
               return each->isOutput() && each->type->objects > 0 && !each->type->is(ObjectKind::Stream);
           });
}

/// Whether the node by itself stays a constant expression in GLSL.
bool staysConstant(const Expr& expr) {
    const auto isPlain = [](const Type* type) { return type->isNumeric() && !type->isGrid(); };
    const bool hasPlainOperands = std::ranges::all_of(expr.operands, isPlain, &Expr::type);
    switch (expr.kind) {
    // Infinity is spelled as a call.
    case ExprKind::Literal: return !expr.isTweaked() && std::abs(expr.value) <= std::numeric_limits<float>::max();
    case ExprKind::Unary: return hasPlainOperands && (expr.op == TokenKind::Minus || expr.op == TokenKind::Plus);
    case ExprKind::Binary:
        return hasPlainOperands &&
               (expr.op == TokenKind::Plus || expr.op == TokenKind::Minus || expr.op == TokenKind::Star ||
                (expr.op == TokenKind::Slash && isFloating(expr.type->scalar)));
    case ExprKind::Convert:
    case ExprKind::Swizzle: return hasPlainOperands && isPlain(expr.type);
    case ExprKind::Construct:
        return !expr.isFlat &&
               (!expr.type->isNumeric() || (hasPlainOperands && (isPlain(expr.type) || isFloating(expr.type->scalar))));
    default: return false;
    }
}

ScalarKind kindOf(Scalar scalar) {
    return isFloating(scalar)       ? ScalarKind::Float
           : scalar == Scalar::Int  ? ScalarKind::Int
           : scalar == Scalar::Uint ? ScalarKind::Uint
                                    : ScalarKind::Bool;
}

} // namespace

void Code::append(const Code& other) {
    text += other.text;
    lines.insert(lines.end(), other.lines.begin(), other.lines.end());
}

void Code::append(std::string_view added) {
    text += added;
    for (std::size_t at = added.find('\n'); at != std::string_view::npos; at = added.find('\n', at + 1)) {
        lines.emplace_back();
    }
}

StageWriter::StageWriter(Stage stage, const Module& module, Program& program, UniformTypes& uniformTypes,
                         Diagnostics& diagnostics)
    : m_stage(stage), m_module(module), m_program(program), m_uniformTypes(uniformTypes),
      m_reporter(module.unit, diagnostics), m_names(module.variableCount), m_isConstant(module.variableCount) {
    for (const Declaration* declaration : module.declarations) {
        for (const Variable* variable : declaration->variables) {
            m_isConstant[variable->id] = isConstant(*variable);
        }
    }
}

bool StageWriter::isConstant(const Variable& variable) const {
    bool result = variable.storage == Storage::Static && variable.initializer && !variable.isWritten;
    if (result) {
        forEachExpr(*variable.initializer, [&](const Expr& expr) {
            result = result && (expr.kind == ExprKind::Name ? m_isConstant[expr.variable->id] : staysConstant(expr));
        });
    }
    return result;
}

Instance& StageWriter::instanceOf(const Function& function, Resources arguments) {
    std::vector<Instance*>& namesakes = m_instancesByName[function.name()->word];
    for (Instance* instance : namesakes) {
        if (instance->function == &function && instance->arguments == arguments) {
            return *instance;
        }
    }
    // Each gets a name of its own, since GLSL would choose among overloads by other rules.
    const std::string_view name = function.name()->text();
    const bool keepsName = namesakes.empty() && !function.owner;
    Instance& instance = m_instances.emplace_back(
        Instance{&function, std::move(arguments),
                 keepsName ? safeName(name) : madeUpName(fmt::format("f{}", namesakes.size() + 1), name)});
    namesakes.push_back(&instance);
    instance.result.resize(function.result->type->objects);
    instance.argumentsAfter.resize(instance.arguments.size());
    if (namesakes.size() > limits::functionInstances || m_nesting > limits::nestingDepth) {
        m_reporter.error(function.name(), "too-large",
                         fmt::format("'{}' passes the limit of {} different sets of textures, or of {} nested calls",
                                     name, limits::functionInstances, limits::nestingDepth));
        m_reporter.muteAfterErrors();
    } else if (givesObjects(function)) {
        write(instance);
    }
    return instance;
}

void StageWriter::write(Instance& instance) {
    if (!std::exchange(instance.isWritten, true) && !m_reporter.isMuted()) {
        const Token* outerCause = m_reporter.setCause(instance.function->firstUse);
        ++m_nesting;
        FunctionWriter(*this).writeFunction(instance);
        m_bytes += instance.code.text.size();
        --m_nesting;
        m_reporter.setCause(outerCause);
    }
}

void StageWriter::writeReached() {
    for (const Uniform& uniform : m_program.uniforms) {
        m_listedUniforms.insert(uniform.glslName);
    }
    for (std::size_t next = 0; next < m_instances.size() || !m_waitingStatics.empty();) {
        if (next < m_instances.size()) {
            write(m_instances[next++]);
        } else {
            const Variable* variable = m_waitingStatics.back();
            m_waitingStatics.pop_back();
            writeStatic(*variable);
        }
    }
}

void StageWriter::writeStatic(const Variable& variable) {
    const std::pair place(variable.order, variable.id);
    const std::string& name = m_names[variable.id];
    const std::string declaration = m_forms.typeName(variable.type) + ' ' + name;
    if (isConstant(variable)) {
        m_globals[place] = FunctionWriter(*this).writeInitializer(variable, "const " + declaration, 0);
    } else {
        m_globals[place] = {declaration + ";\n", {originOf(variable.name)}};
        m_initializers[place] = FunctionWriter(*this).writeInitializer(variable, name, 1);
        m_bytes += m_initializers[place].text.size();
    }
}

const std::string& StageWriter::nameOf(const Variable& variable) {
    std::string& name = m_names[variable.id];
    if (!name.empty()) {
        return name;
    }
    if (!variable.name) {
        return name = variable.storage == Storage::Parameter ? "pn_this" : uniqueName("value");
    }
    const std::string_view text = variable.name->text();
    if (variable.storage == Storage::Uniform) {
        name = declareUniform(variable);
        if (variable.isWritten) {
            const std::string uniform = std::exchange(name, madeUpName("copy", text));
            m_globals[{variable.order, variable.id}].append(
                fmt::format("{} {};\n", m_forms.typeName(variable.type), name));
            m_initializers[{-1, variable.id}].append(fmt::format("    {} = {};\n", name, uniform));
        }
    } else if (variable.storage == Storage::Static) {
        name = variable.isGlobal ? safeName(text) : uniqueName(text);
        m_waitingStatics.push_back(&variable);
    } else {
        name = localName(variable);
    }
    return name;
}

std::string StageWriter::uniqueName(std::string_view text) {
    return madeUpName(std::to_string(++m_uniqueNames), text);
}

void StageWriter::giveUniqueName(const Variable& variable) {
    if (m_names[variable.id].empty()) {
        m_names[variable.id] = uniqueName(variable.name->text());
    }
}

std::string StageWriter::declareUniform(const Variable& variable) {
    const std::string_view text = variable.name->text();
    std::string name = variable.isGlobal ? safeName(text) : madeUpName(fmt::format("given{}", variable.id), text);
    // In GLSL the stages share their uniforms; in HLSL each has its own.
    if (!sameInGlsl(m_uniformTypes.try_emplace(name, variable.type).first->second, variable.type)) {
        name = madeUpName(fmt::format("stage{}", static_cast<int>(m_stage)), name);
    }
    m_uniforms.text.append("uniform ").append(m_forms.typeName(variable.type)).append(" ").append(name).append(";\n");
    m_uniforms.lines.push_back(originOf(variable.name));
    reflect(variable.type, {.name = std::string(text),
                            .glslName = name,
                            .userDeclared = !variable.isBuiltIn,
                            .inVertexStage = m_stage != Stage::Fragment});
    return name;
}

std::string StageWriter::uniformFor(const Expr& tweaked) {
    std::string name = madeUpName("tweak", std::to_string(tweaked.tweak));
    if (m_declaredObjects.insert(name).second) {
        m_uniforms.append(fmt::format("uniform {} {};\n", m_forms.typeName(tweaked.type), name));
        reflect(tweaked.type, {.name = name,
                               .glslName = name,
                               .inVertexStage = m_stage != Stage::Fragment,
                               .tweakedValue = static_cast<float>(tweaked.value)});
    }
    return name;
}

void StageWriter::reflect(const Type* type, Uniform uniform) {
    const auto part = [&](const std::string& hlslPart, const std::string& glslPart) {
        Uniform inner = uniform;
        inner.name += hlslPart;
        inner.glslName += glslPart;
        return inner;
    };
    const auto isWhole = [](const Type* each) {
        return each->isNumeric() && (!each->isGrid() || isFloating(each->scalar));
    };
    if (!hasValue(type) || m_bytes > limits::glslBytes) {
        return;
    }
    if (type->definition) {
        for (const Variable* field : type->definition->fields) {
            const std::string name(field->name->text());
            reflect(field->type, part('.' + name, '.' + localName(*field)));
        }
    } else if (type->element && !isWhole(type->element)) {
        for (int index = 0; index < type->length; ++index) {
            reflect(type->element, part(fmt::format("[{}]", index), Forms::subscript(type, std::to_string(index))));
        }
    } else {
        const Type* value = type->element ? type->element : type;
        uniform.scalar = kindOf(value->scalar);
        uniform.arrayLength = isWhole(value) ? type->length : value->rows;
        uniform.rows = value->isGrid() && isWhole(value) ? value->rows : 1;
        uniform.columns = value->isGrid() ? value->columns : value->components;
        uniform.glslName += isWhole(value) ? "" : ".e";
        m_bytes += sizeof(Uniform) + uniform.name.size() + uniform.glslName.size();
        if (m_listedUniforms.insert(uniform.glslName).second) {
            m_program.uniforms.push_back(std::move(uniform));
        }
    }
}

const Resources& StageWriter::resourcesOf(const Variable& global) {
    const auto [entry, isNew] = m_globalResources.try_emplace(&global);
    Resources& resources = entry->second;
    if (isNew && global.storage != Storage::Static) {
        listResources(global.type, std::string(global.name->text()), !global.isBuiltIn, resources);
    } else if (isNew && global.initializer && m_nesting <= limits::nestingDepth) {
        ++m_nesting;
        resources = FunctionWriter(*this).resourcesOf(*global.initializer);
        --m_nesting;
    }
    resources.resize(global.type->objects);
    return resources;
}

void StageWriter::listResources(const Type* type, const std::string& name, bool userDeclared, Resources& resources) {
    if (type->objects == 0 || m_bytes > limits::glslBytes) {
        return;
    }
    if (type->kind == TypeKind::Object) {
        m_bytes += sizeof(Resource) + name.size();
        resources.push_back(&m_resources.emplace_back(Resource{name, type, userDeclared}));
    } else if (type->definition) {
        for (const Variable* field : type->definition->fields) {
            listResources(field->type, fmt::format("{}.{}", name, field->name->text()), userDeclared, resources);
        }
    } else {
        for (int index = 0; index < type->length; ++index) {
            listResources(type->element, fmt::format("{}[{}]", name, index), userDeclared, resources);
        }
    }
}

std::string StageWriter::samplerFor(const Resource& texture, const ObjectType& readAs, const Resource* state) {
    Sampler sampler{
        texture.name,        {}, readAs.shape, state && state->type->object->compares, state ? state->name : "",
        texture.userDeclared};
    const bool hasOwnState = !state || (!sampler.compares && state->name == "sampler" + texture.name);
    const bool isPlainName = texture.name.find_first_of(".[") == std::string::npos;
    sampler.glslName = hasOwnState && isPlainName && !texture.type->is(ObjectKind::State)
                           ? safeName(texture.name)
                           : madeUpName("tex", fmt::format("{} {}", texture.name, state ? state->name : readAs.name));
    if (m_declaredObjects.insert(sampler.glslName).second) {
        m_uniforms.append(
            fmt::format("uniform {} {};\n", Forms::samplerType(readAs, sampler.compares), sampler.glslName));
    }
    const auto known = std::ranges::find(m_program.samplers, sampler.glslName, &Sampler::glslName);
    if (known == m_program.samplers.end()) {
        m_program.samplers.push_back(sampler);
    } else if (state) {
        known->stateName = state->name;
    }
    return sampler.glslName;
}

std::string StageWriter::bufferFor(const Resource& buffer) {
    std::vector<std::string>& buffers = m_program.buffers;
    const auto binding = static_cast<std::size_t>(std::ranges::find(buffers, buffer.name) - buffers.begin());
    if (binding == buffers.size()) {
        buffers.push_back(buffer.name);
    }
    std::string name = madeUpName("data", buffer.name);
    if (m_declaredObjects.insert(name).second) {
        m_hasBuffers = true;
        m_uniforms.append(fmt::format("layout(std430, binding = {}) {}buffer {} {{ {} {}[]; }};\n", binding,
                                      buffer.type->object->isWritable ? "" : "readonly ",
                                      madeUpName("buffer", buffer.name), m_forms.typeName(buffer.type->element), name));
    }
    return name;
}

std::string StageWriter::chargeFor(const Stmt& loop) {
    m_hasCharges = true;
    // It has no way out of its own, so a driver can still unroll it.
    if (loop.isCharged) {
        return fmt::format("++{};", chargesName);
    }
    m_hasBudget = true;
    if (!m_program.budgetedLoop) {
        m_program.budgetedLoop = m_reporter.locationOf(loop.range.first);
    }
    return fmt::format("if (--{0} < 0 || {1} >= {2}) {{ {0} = -1; break; }}", budgetName, chargesName,
                       limits::chargedIterations);
}

std::string StageWriter::budgetIsSpent() const {
    return m_hasBudget ? fmt::format("{} < 0", budgetName) : "";
}

bool StageWriter::hasRoomFor(std::size_t bytes, const Token* at) {
    const bool hasRoom = m_bytes + m_forms.helpers().size() + bytes <= limits::glslBytes;
    if (!hasRoom && !m_reporter.isMuted()) {
        m_reporter.error(
            at, "too-large",
            fmt::format("this stage's GLSL passes the limit of {} MiB; a cast of an array, and an array of "
                        "textures or of uniform structs, is spelled out element by element",
                        limits::glslBytes >> 20));
        m_reporter.muteAfterErrors();
    }
    return hasRoom;
}

LineOrigin StageWriter::originOf(const Token* token) {
    const Span span = spanOf(token);
    std::vector<SourcePtr>& sources = m_program.sources;
    const auto source = std::ranges::find(sources, span.file, &SourcePtr::get) - sources.begin();
    if (static_cast<std::size_t>(source) == sources.size()) {
        const auto file = std::ranges::find(m_module.unit.files, span.file, &SourcePtr::get);
        if (file == m_module.unit.files.end()) {
            return {};
        }
        sources.push_back(*file);
    }
    return {static_cast<int>(source), span.file->lineAt(span.begin)};
}

StageText StageWriter::assemble(std::string_view boundary, std::string_view mainBody) {
    std::vector<const Instance*> instances;
    std::size_t size = m_forms.structs().size() + m_forms.helpers().size() + m_uniforms.text.size() + 4096;
    for (const Instance& instance : m_instances) {
        instances.push_back(&instance);
        size += instance.code.text.size();
    }
    std::ranges::stable_sort(instances, {}, [](const Instance* instance) { return instance->function->height; });

    Code code;
    code.text.reserve(size);
    code.lines.reserve(size / 32);
    code.append(m_hasBuffers ? "#version 430 core\n" : "#version 410 core\n");
    code.append(m_forms.structs());
    code.append(m_uniforms);
    if (m_hasCharges) {
        code.append(fmt::format("int {} = {}, {} = 0;\n", budgetName, limits::loopBudget, chargesName));
    }
    code.append(m_forms.helpers());
    code.append(boundary);
    for (const auto& global : m_globals) {
        code.append(global.second);
    }
    for (const Instance* instance : instances) {
        code.append("\n");
        code.append(instance->code);
    }
    code.append("\nvoid main() {\n");
    for (const auto& initializer : m_initializers) {
        code.append(initializer.second);
    }
    code.append(mainBody);
    code.append("}\n");
    return {m_stage, std::move(code.text), std::move(code.lines)};
}

} // namespace penumbra::glsl
