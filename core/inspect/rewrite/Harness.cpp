#include "inspect/rewrite/Harness.h"

#include "base/Text.h"
#include "hlsl/Constants.h"
#include "hlsl/Intrinsics.h"
#include "hlsl/Reporter.h"

#include <algorithm>

namespace penumbra::inspect {

using namespace hlsl;

namespace {

// The control is a Readout, the visit to record, a Keep, and a number to add to fault sites.
constexpr std::string_view harnessCode = R"(
float4 penumbraControl;
static float4 penumbraValue;
static float2 penumbraUv;
static float penumbraVisits;
static float penumbraDiscardSite;
static float penumbraFaultSite;
static float penumbraFault;

void penumbraSet(float4 value) { penumbraValue = value; }

void penumbraRecord(float4 value)
{
    bool counts = penumbraDiscardSite == 0;
    penumbraVisits += counts ? 1.0 : 0.0;
    penumbraValue = counts && (penumbraControl.y == 0 || penumbraVisits == penumbraControl.y) ? value : penumbraValue;
}

float penumbraFaultOf(float4 value)
{
    uint4 bits = asuint(value) & 0x7FFFFFFFu;
    uint most = max(max(bits.x, bits.y), max(bits.z, bits.w));
    return most > 0x7F800000u ? 2.0 : most == 0x7F800000u ? 1.0 : 0.0;
}

void penumbraWatch(float4 value, float site)
{
    bool isFirst = penumbraFault == 0;
    penumbraFault = isFirst ? penumbraFaultOf(value) : penumbraFault;
    penumbraFaultSite = isFirst ? site : penumbraFaultSite;
}

void penumbraClip(float4 value, float site)
{
    penumbraDiscardSite = penumbraDiscardSite == 0 && any(value < 0) ? site : penumbraDiscardSite;
}

void penumbraSend(float2 penumbraMeshUv : TEXCOORD0, out float4 penumbraSentValue : PENUMBRA0,
                  out float4 penumbraSentPlace : PENUMBRA1, out float4 penumbraSentCounts : PENUMBRA2)
{
    penumbraSentValue = penumbraValue;
    penumbraSentPlace = float4(penumbraMeshUv, penumbraVisits >= max(penumbraControl.y, 1), 0);
    penumbraSentCounts = float4(penumbraVisits, penumbraFaultSite, penumbraFault, 0);
}

void penumbraReceive(float4 penumbraSentPlace : PENUMBRA1, nointerpolation float4 penumbraSentCounts : PENUMBRA2)
{
    penumbraUv = penumbraSentPlace.xy;
    penumbraFaultSite = penumbraSentCounts.y;
    penumbraFault = penumbraSentCounts.z;
}

// A triangle shows a vertex value only if all of its corners have one.
void penumbraTakeVertexRecord(float4 penumbraVertexValue : PENUMBRA0, float4 penumbraVertexPlace : PENUMBRA1,
                              nointerpolation float4 penumbraVertexCounts : PENUMBRA2)
{
    penumbraValue = penumbraVertexValue;
    penumbraVisits = penumbraVertexPlace.z > 0.9999 ? penumbraVertexCounts.x : 0;
}

void penumbraKeep()
{
    if (penumbraControl.z == (penumbraDiscardSite == 0 ? 1 : 2)) discard;
}

void penumbraShowRecord(out float4 penumbraShown : SV_Target0, out float4 penumbraShownVisits : SV_Target1)
{
    penumbraShown = penumbraValue;
    penumbraShownVisits = float4(1 + penumbraVisits, penumbraDiscardSite, penumbraUv);
}

void penumbraShow(float4 penumbraPixel : SV_Position, out float4 penumbraShown : SV_Target)
{
    float site = (penumbraFault == 0 ? 0 : penumbraFaultSite) + penumbraControl.w;
    penumbraShown = penumbraControl.x == 0 ? penumbraValue
                  : penumbraControl.x == 1 ? float4(1 + penumbraVisits, penumbraDiscardSite, penumbraUv)
                  : float4(1 + site, penumbraFault, penumbraFaultOf(penumbraValue), penumbraPixel.z);
}
)";

constexpr auto faultyIntrinsics = std::to_array<std::string_view>(
    {"acos",  "asfloat", "asin",      "atan2", "cosh", "exp",   "exp2", "fmod",       "ldexp", "log",
     "log10", "log2",    "normalize", "pow",   "rcp",  "rsqrt", "sinh", "smoothstep", "sqrt",  "tan"});

constexpr auto colorSemantics = std::to_array<std::string_view>({"SV_TARGET", "SV_TARGET0", "COLOR", "COLOR0"});

const SourcePtr& harnessSource() {
    static const SourcePtr source = makeSource("probe", std::string(harnessCode), SourceOrigin::Generated);
    return source;
}

bool isHarness(const Function& function) {
    return function.name()->origin->file == harnessSource().get();
}

bool canFault(const Expr& expr, bool inLoop) {
    if (!fitsInPixel(*expr.type) || !isFloating(expr.type->scalar)) {
        return false;
    }
    switch (expr.kind) {
    case ExprKind::Binary:
        // Only a product that feeds itself is likely to overflow.
        return ((expr.op == TokenKind::Slash || expr.op == TokenKind::Percent) &&
                constantValue(expr.operand(1)).value_or(0) == 0) ||
               (inLoop && expr.op == TokenKind::Star && !constantValue(expr));
    case ExprKind::Intrinsic:
        return std::ranges::count(faultyIntrinsics, expr.intrinsic->name) > 0 && !constantValue(expr);
    case ExprKind::Call: return expr.function->isBuiltIn;
    default: return false;
    }
}

} // namespace

SourceChunk harnessText() {
    return {harnessSource(), 0, static_cast<std::uint32_t>(harnessCode.size())};
}

bool fitsInPixel(const Type& type) {
    return type.kind == TypeKind::Scalar || type.kind == TypeKind::Vector;
}

Harness::Harness(Module& module, std::vector<Location>& sites)
    : m_module(module), m_sites(sites), m_range(helper("penumbraSet").name()) {
    // GLSL is written lowest function first, and any of the user's may now call these.
    for (Function* function : module.functions) {
        function->height -= isHarness(*function) ? 8 : 0;
    }
}

Function& Harness::helper(std::string_view name) const {
    return *m_module.definitionOf(name);
}

Expr* Harness::node(ExprKind kind, const Type* type, std::initializer_list<Expr*> operands) {
    return m_module.arena.make(Expr{
        .kind = kind, .type = type, .at = m_range.first, .range = m_range, .operands = m_module.arena.list(operands)});
}

Expr* Harness::literal(float value) {
    Expr* expr = node(ExprKind::Literal, scalarType(Scalar::Float));
    expr->value = value;
    return expr;
}

Expr* Harness::name(Variable* variable) {
    Expr* expr = node(ExprKind::Name, variable->type);
    expr->variable = variable;
    return expr;
}

Expr* Harness::assign(Variable* variable, Expr* value) {
    Expr* expr = node(ExprKind::Assign, variable->type, {name(variable), value});
    expr->op = TokenKind::Assign;
    return expr;
}

Expr* Harness::call(Function& function, std::span<Expr*> arguments) {
    Expr* expr = node(ExprKind::Call, function.result->type);
    expr->function = &function;
    expr->operands = m_module.arena.copy<Expr*>(arguments);
    return expr;
}

Expr* Harness::callHelper(std::string_view helperName, std::initializer_list<Expr*> arguments) {
    return call(helper(helperName), m_module.arena.list(arguments));
}

Expr* Harness::forward(Function& function, std::span<Variable*> parameters) {
    std::vector<Expr*> arguments(parameters.size());
    std::ranges::transform(parameters, arguments.begin(), [this](Variable* parameter) { return name(parameter); });
    return call(function, arguments);
}

Expr* Harness::padded(Expr* value, float alpha) {
    const int size = value->type->components;
    std::vector<Expr*> parts{node(ExprKind::Convert, scalarOrVector(Scalar::Float, size), {value})};
    for (int index = size; index < 4; ++index) {
        parts.push_back(literal(index == 3 ? alpha : 0));
    }
    Expr* whole = node(ExprKind::Construct, vectorType(Scalar::Float, 4));
    whole->operands = m_module.arena.copy<Expr*>(parts);
    return size == 4 ? parts.front() : whole;
}

Location Harness::locationOf(const Function& function, TokenRange range) const {
    Diagnostics unused;
    Reporter reporter(m_module.unit, unused);
    reporter.setCause(function.firstUse);
    return reporter.locationOf(range);
}

Expr* Harness::site(const Function& function, TokenRange range) {
    m_sites.push_back(locationOf(function, range));
    return literal(static_cast<float>(m_sites.size()));
}

Stmt* Harness::statement(StmtKind kind, Expr* value) {
    return m_module.arena.make(Stmt{.kind = kind, .range = m_range, .value = value});
}

Variable* Harness::temporary(const Type* type) {
    return m_module.makeVariable({.type = type, .isUsed = true, .isWritten = true});
}

Expr* Harness::observed(Expr* expr, std::string_view helperName, Expr* more) {
    Variable* held = temporary(expr->type);
    Expr* report =
        more ? callHelper(helperName, {padded(name(held)), more}) : callHelper(helperName, {padded(name(held))});
    Expr* result = node(ExprKind::Comma, expr->type,
                        {node(ExprKind::Comma, voidType(), {assign(held, expr), report}), name(held)});
    result->range = expr->range;
    return result;
}

void Harness::tap(Expr*& expr) {
    expr = observed(expr, "penumbraRecord");
}

void Harness::watch(const Function& function, Expr*& expr, bool inLoop) {
    // `x > 0 ? sqrt(x) : 0` is how a careful author avoids NaN, so only the result of a choice counts.
    const bool chooses = expr->kind == ExprKind::Conditional;
    const bool isFaulty = canFault(*expr, inLoop) || (chooses && fitsInPixel(*expr->type) &&
                                                      isFloating(expr->type->scalar) && !constantValue(*expr));
    for (Expr*& operand : chooses ? std::span<Expr*>{} : expr->operands) {
        watch(function, operand, inLoop);
    }
    if (isFaulty) {
        expr = observed(expr, "penumbraWatch", site(function, expr->at));
    }
}

void Harness::watch(const Function& function, Stmt& stmt, bool inLoop) {
    const bool loops = stmt.kind == StmtKind::Loop || stmt.kind == StmtKind::DoWhile;
    if (!loops) {
        forEachOwnRoot(stmt, [&](Expr*& root) { watch(function, root, inLoop); });
    }
    forEachChild(stmt, [&](Stmt& child) { watch(function, child, inLoop || loops); });
}

void Harness::watchForFaults() {
    for (Function* function : m_module.functions) {
        if (isWrittenByUser(*function->name())) {
            watch(*function, *function->body, false);
        }
    }
}

void Harness::noteDiscards(const Function& function, Stmt& stmt) {
    forEachChild(stmt, [&](Stmt& child) { noteDiscards(function, child); });
    if (stmt.kind == StmtKind::Discard) {
        // Leaving the function ends any loop that counted on the discard to do so.
        const Type* result = function.result->type;
        Expr* zero = result->kind == TypeKind::Void ? nullptr : node(ExprKind::Convert, result, {literal(0)});
        Expr* note = callHelper("penumbraClip", {padded(literal(-1)), site(function, stmt.range)});
        stmt.kind = StmtKind::Block;
        stmt.children = m_module.arena.list({statement(StmtKind::Expression, note), statement(StmtKind::Return, zero)});
    } else if (stmt.kind == StmtKind::Expression && stmt.value->intrinsic &&
               stmt.value->intrinsic->trait == Intrinsic::Trait::Discards && fitsInPixel(*stmt.value->operand().type)) {
        stmt.value = callHelper("penumbraClip", {padded(stmt.value->operands[0]), site(function, stmt.value->range)});
    }
}

void Harness::noteDiscards() {
    const std::size_t sitesBefore = m_sites.size();
    for (Function* function : m_module.functions) {
        if (!isHarness(*function)) {
            noteDiscards(*function, *function->body);
        }
    }
    m_discards = m_sites.size() > sitesBefore;
}

void Harness::addWrapper(const Function& entry, Variable* result, const std::vector<Variable*>& parameters,
                         const std::vector<Stmt*>& body, Expr* entryCall) {
    Function wrapper = entry;
    wrapper.result = result;
    wrapper.parameters = m_module.arena.copy<Variable*>(parameters);
    wrapper.body = m_module.arena.make(Stmt{.range = entry.body->range, .children = m_module.arena.copy<Stmt*>(body)});
    wrapper.calls = m_module.arena.list({entryCall});
    ++wrapper.order;
    ++wrapper.height;
    m_module.functions.push_back(m_module.arena.make(wrapper));
}

void Harness::wrapVertex(Function& entry) {
    Function& send = helper("penumbraSend");
    std::vector<Variable*> parameters(entry.parameters.begin(), entry.parameters.end());
    parameters.insert(parameters.end(), send.parameters.begin(), send.parameters.end());
    Variable* result = entry.result->type->kind == TypeKind::Void ? nullptr : temporary(entry.result->type);
    Expr* entryCall = forward(entry, entry.parameters);
    addWrapper(entry, entry.result, parameters,
               {statement(StmtKind::Expression, result ? assign(result, entryCall) : entryCall),
                statement(StmtKind::Expression, forward(send, send.parameters)),
                statement(StmtKind::Return, result ? name(result) : nullptr)},
               entryCall);
}

/// The part of an output that is the first colour target, or null.
Expr* Harness::colorIn(Expr* place, const Variable& declared) {
    if (!place->type->definition) {
        const bool isColor =
            declared.semantic && std::ranges::count(colorSemantics, toUpper(declared.semantic->text())) > 0;
        return isColor && fitsInPixel(*place->type) ? place : nullptr;
    }
    for (Variable* field : place->type->definition->fields) {
        Expr* member = node(ExprKind::Member, field->type, {place});
        member->variable = field;
        if (Expr* color = colorIn(member, declared.semantic ? declared : *field)) {
            return color;
        }
    }
    return nullptr;
}

void Harness::wrapFragment(Function& entry, Shown shown) {
    // The entry's outputs stay inside the wrapper, so the driver drops all work that the shown value does not need.
    std::vector<Variable*> parameters;
    Expr* color = nullptr;
    for (Variable* parameter : entry.parameters) {
        Variable input = *parameter;
        input.modifiers = {};
        parameters.push_back(parameter->isOutput() ? m_module.makeVariable(input) : parameter);
        color = !color && parameter->isOutput() ? colorIn(name(parameters.back()), *parameter) : color;
    }
    Expr* entryCall = forward(entry, parameters);
    Expr* run = entryCall;
    if (entry.result->type->kind != TypeKind::Void) {
        Variable* result = temporary(entry.result->type);
        run = assign(result, entryCall);
        color = color ? color : colorIn(name(result), *entry.result);
    }

    std::vector<Stmt*> body;
    const auto addHelper = [&](std::string_view helperName) {
        Function& function = helper(helperName);
        parameters.insert(parameters.end(), function.parameters.begin(), function.parameters.end());
        body.push_back(statement(StmtKind::Expression, forward(function, function.parameters)));
    };
    addHelper("penumbraReceive");
    body.push_back(statement(StmtKind::Expression, run));
    if (shown == Shown::VertexRecord) {
        addHelper("penumbraTakeVertexRecord");
    } else if (shown == Shown::Color && color) {
        body.push_back(statement(StmtKind::Expression, callHelper("penumbraSet", {padded(color, 1)})));
    }
    if (m_discards) {
        addHelper("penumbraKeep");
    }
    addHelper(shown == Shown::OwnRecord || shown == Shown::VertexRecord ? "penumbraShowRecord" : "penumbraShow");
    addWrapper(entry, m_module.makeVariable({.name = entry.name(), .type = voidType()}), parameters, body, entryCall);
}

} // namespace penumbra::inspect
