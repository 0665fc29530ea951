#include "glsl/FunctionWriter.h"

#include "hlsl/Constants.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::glsl {

using namespace hlsl;

namespace {

/// Stands for an object that differs between paths through the code. Unlike one that is not set, it stays so when
/// a further path gives it a value.
const Resource chosenAtRunTime;

/// Adds a path that may be taken to those that gave `known`.
void addPath(Resources& known, const Resources& path) {
    for (std::size_t index = 0; index < known.size(); ++index) {
        if (path[index] && path[index] != known[index]) {
            known[index] = known[index] ? &chosenAtRunTime : path[index];
        }
    }
}

} // namespace

Instance& FunctionWriter::instanceFor(const Expr& call) {
    if (const auto known = m_callees.find(&call); known != m_callees.end()) {
        return *known->second;
    }
    Resources arguments;
    for (const Expr* operand : call.operands) {
        if (operand->kind == ExprKind::Output && !operand->isInOut) {
            arguments.resize(arguments.size() + operand->type->objects);
        } else {
            std::ranges::copy(resourcesOf(*operand), std::back_inserter(arguments));
        }
    }
    if (!call.function->body) {
        m_stage.reporter().error(call.at, "missing-body",
                                 fmt::format("'{}' is declared but never defined", call.at->text()));
    }
    Instance& instance = m_stage.instanceOf(*call.function, std::move(arguments));
    if (!instance.arguments.empty()) {
        m_callees[&call] = &instance;
    }
    auto after = instance.argumentsAfter.begin();
    for (const Expr* operand : call.operands) {
        const Resources given(after, after + operand->type->objects);
        after += operand->type->objects;
        if (operand->kind == ExprKind::Output && !operand->type->is(ObjectKind::Stream) &&
            given != resourcesOf(*operand)) {
            bindResources(operand->operand(), given);
        }
    }
    return instance;
}

std::size_t FunctionWriter::firstResourceOf(const Expr& selection) {
    if (selection.kind == ExprKind::Member) {
        std::size_t first = 0;
        for (const Variable* field : selection.operand().type->definition->fields) {
            if (field == selection.variable) {
                break;
            }
            first += field->type->objects;
        }
        return first;
    }
    const std::optional<double> index = constantValue(selection.operand(1), Folding::Unwritten);
    if (!index || *index < 0 || *index >= selection.operand().type->length) {
        m_stage.reporter().error(selection.operand(1).range, "not-constant",
                                 "an array of textures needs a constant index");
        m_stage.reporter().muteAfterErrors();
        return 0;
    }
    return static_cast<std::size_t>(*index) * selection.type->objects;
}

Resources FunctionWriter::resourcesOf(const Expr& expr) {
    Resources resources;
    if (expr.type->objects == 0) {
        return resources;
    }
    switch (expr.kind) {
    case ExprKind::Name:
        if (const auto bound = m_bound.find(expr.variable); bound != m_bound.end()) {
            resources = bound->second;
        } else if (expr.variable->storage > Storage::Parameter) {
            resources = m_stage.resourcesOf(*expr.variable);
        }
        break;
    case ExprKind::Member:
    case ExprKind::Index:
        resources = resourcesOf(expr.operand());
        resources.erase(resources.begin(), resources.begin() + static_cast<std::ptrdiff_t>(firstResourceOf(expr)));
        break;
    case ExprKind::Call: resources = instanceFor(expr).result; break;
    case ExprKind::Conditional:
        if (const std::optional<double> condition = constantValue(expr.operand(), Folding::Unwritten)) {
            resources = resourcesOf(expr.operand(*condition != 0 ? 1 : 2));
        }
        break;
    case ExprKind::Construct:
        for (const Expr* part : expr.operands) {
            std::ranges::copy(resourcesOf(*part), std::back_inserter(resources));
        }
        break;
    default: resources = resourcesOf(*expr.operands.back());
    }
    resources.resize(expr.type->objects);
    return resources;
}

void FunctionWriter::bindResources(const Expr& place, const Resources& resources) {
    std::size_t first = 0;
    const Expr* root = &place;
    for (; isSelection(*root) || root->kind == ExprKind::Convert; root = root->operands[0]) {
        first += root->kind == ExprKind::Convert ? 0 : firstResourceOf(*root);
    }
    Resources whole = resourcesOf(*root);
    if (root->kind != ExprKind::Name || first + resources.size() > whole.size()) {
        return;
    }
    std::ranges::copy(resources, whole.begin() + static_cast<std::ptrdiff_t>(first));
    if (m_depth > 1) {
        addPath(whole, resourcesOf(*root));
    }
    m_bound[root->variable] = std::move(whole);
}

void FunctionWriter::noteReturn(const Expr* value) {
    if (value && value->type->objects > 0) {
        addPath(m_instance->result, resourcesOf(*value));
    }
    Resources held;
    for (const Variable* parameter : m_instance->function->parameters) {
        if (parameter->type->objects > 0) {
            std::ranges::copy(m_bound[parameter], std::back_inserter(held));
        }
    }
    addPath(m_instance->argumentsAfter, held);
}

const Resource* FunctionWriter::resourceOf(const Expr& object) {
    const Resource* resource = resourcesOf(object).front();
    resource = resource == &chosenAtRunTime ? nullptr : resource;
    if (!resource && m_stage.hasRoomFor(0, object.at)) {
        m_stage.reporter().error(object.range, "unknown-texture",
                                 fmt::format("this {} is not set, or is chosen while the shader runs; it must always "
                                             "stand for one declared at the top level",
                                             nameOf(object.type)));
    }
    return resource;
}

} // namespace penumbra::glsl
