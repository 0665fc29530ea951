#pragma once

#include "glsl/Forms.h"
#include "glsl/Program.h"
#include "hlsl/Module.h"
#include "hlsl/Reporter.h"

#include <deque>
#include <map>

namespace penumbra::glsl {

/// Lines of GLSL, each with the place that it came from.
struct Code {
    void append(const Code& other);
    /// Whole lines that the translator added.
    void append(std::string_view added);

    std::string text;
    std::vector<LineOrigin> lines;
};

/// A texture, sampler, buffer or stream that the program declares.
struct Resource {
    std::string name;
    const hlsl::Type* type = nullptr;
    bool userDeclared = false;
};

/// The objects inside a value, in order. Null stands for one that is not set.
using Resources = std::vector<const Resource*>;

/// A function for one choice of the objects passed to it. HLSL passes textures and sampler states around separately,
/// even inside structs; GLSL has only their pairs, as uniforms. So objects are followed while writing, and appear in
/// GLSL only where they are read.
struct Instance {
    const hlsl::Function* function = nullptr;
    Resources arguments;
    std::string name;
    Resources result;
    /// What the parameters hold when it returns, in the order of `arguments`.
    Resources argumentsAfter;
    Code code;
    bool isWritten = false;
};

/// By GLSL name, for all the stages of a program.
using UniformTypes = std::unordered_map<std::string, const hlsl::Type*>;

/// Gathers all that one stage's code reaches, and lists it in the Program.
class StageWriter {
public:
    StageWriter(Stage stage, const hlsl::Module& module, Program& program, UniformTypes& uniformTypes,
                Diagnostics& diagnostics);

    Stage stage() const { return m_stage; }
    Forms& forms() { return m_forms; }
    Program& program() { return m_program; }
    hlsl::Reporter& reporter() { return m_reporter; }

    /// Its code is written at once if its result or an output holds objects, otherwise by writeReached.
    Instance& instanceOf(const hlsl::Function& function, Resources arguments);
    void writeReached();
    /// Declares it on first use if it is not a local or a parameter.
    const std::string& nameOf(const hlsl::Variable& variable);
    /// For a local that must not clash with any other.
    void giveUniqueName(const hlsl::Variable& variable);
    std::string uniqueName(std::string_view text);
    /// Declares a uniform, which need not be a global in HLSL.
    std::string declareUniform(const hlsl::Variable& variable);
    /// Declares it on first use.
    std::string uniformFor(const hlsl::Expr& tweaked);
    const Resources& resourcesOf(const hlsl::Variable& global);
    /// `state` may be null.
    std::string samplerFor(const Resource& texture, const hlsl::ObjectType& readAs, const Resource* state);
    std::string bufferFor(const Resource& buffer);
    /// The statement that starts each iteration of a loop that is budgeted or charged.
    std::string chargeFor(const hlsl::Stmt& loop);
    /// Empty if no loop has a budget.
    std::string budgetIsSpent() const;
    /// False, after an error, once the stage's GLSL with this much more passes the limit.
    bool hasRoomFor(std::size_t bytes, const hlsl::Token* at);
    LineOrigin originOf(const hlsl::Token* token);

    /// `boundary` declares the stage's inputs and outputs.
    StageText assemble(std::string_view boundary, std::string_view mainBody);

private:
    /// Text about one global, which goes in the order of the declarations.
    using OrderedCode = std::map<std::pair<int, int>, Code>;

    void write(Instance& instance);
    void writeStatic(const hlsl::Variable& variable);
    bool isConstant(const hlsl::Variable& variable) const;
    void reflect(const hlsl::Type* type, Uniform uniform);
    void listResources(const hlsl::Type* type, const std::string& name, bool userDeclared, Resources& resources);

    Stage m_stage;
    const hlsl::Module& m_module;
    Program& m_program;
    UniformTypes& m_uniformTypes;
    hlsl::Reporter m_reporter;
    Forms m_forms;
    /// By Variable::id.
    std::vector<std::string> m_names;
    std::vector<bool> m_isConstant;
    std::deque<Instance> m_instances;
    std::unordered_map<const hlsl::Word*, std::vector<Instance*>> m_instancesByName;
    std::vector<const hlsl::Variable*> m_waitingStatics;
    std::deque<Resource> m_resources;
    std::unordered_map<const hlsl::Variable*, Resources> m_globalResources;
    std::unordered_set<std::string> m_declaredObjects;
    std::unordered_set<std::string> m_listedUniforms;
    Code m_uniforms;
    OrderedCode m_globals;
    OrderedCode m_initializers;
    /// Of the finished code, and of what is listed for its uniforms and textures.
    std::size_t m_bytes = 0;
    int m_uniqueNames = 0;
    int m_nesting = 0;
    bool m_hasBudget = false;
    bool m_hasCharges = false;
    bool m_hasBuffers = false;
};

} // namespace penumbra::glsl
