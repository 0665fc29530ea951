#include "hlsl/Outline.h"

#include "base/Text.h"
#include "hlsl/Module.h"
#include "hlsl/Usage.h"

namespace penumbra::hlsl {
namespace {

void describe(std::span<Variable* const> variables, std::vector<Outline::Variable>& described) {
    for (const Variable* variable : variables) {
        if (variable->name && variable->storage != Storage::TypeName) {
            described.push_back({std::string(variable->name->text()), nameOf(variable->type),
                                 variable->semantic ? toUpper(variable->semantic->text()) : std::string{},
                                 variable->isOutput(), spanOf(variable->name)});
        }
    }
}

std::vector<std::string> namesOf(const std::vector<MemberUsage::Member>& members) {
    std::vector<std::string> names;
    names.reserve(members.size());
    for (const auto& [owner, field] : members) {
        names.push_back(nameOf(owner->type).append(".").append(field->name->text()));
    }
    return names;
}

Outline::Function describe(const Function& function) {
    MemberUsage usage;
    usage.add(function);
    Outline::Function described{std::string(function.name()->text()),
                                {},
                                namesOf(usage.read()),
                                namesOf(usage.written()),
                                spanOf(function.name())};
    describe(function.parameters, described.parameters);
    return described;
}

} // namespace

Outline outlineOf(const Module& module) {
    Outline outline{.diagnostics = module.diagnostics};
    for (const Declaration* declaration : module.declarations) {
        if (const Struct* definition = declaration->syntax->definition; definition && definition->name) {
            outline.structs.push_back({std::string(definition->name->text()), {}, spanOf(definition->name)});
            describe(definition->fields, outline.structs.back().members);
        }
        describe(declaration->variables, outline.globals);
        if (const Function* function = declaration->function; function && function->body && !function->isBuiltIn) {
            outline.functions.push_back(describe(*function));
        }
    }
    return outline;
}

} // namespace penumbra::hlsl
