#include "hlsl/Parser.h"

#include <fmt/format.h>

namespace penumbra::hlsl {
namespace {

bool takesTypeArguments(const Word& word) {
    return word.builtInType && (word.builtInType->object || word.text == "vector" || word.text == "matrix");
}

} // namespace

bool Parser::atModifier() const {
    // Without a type after it, `sample` is an ordinary name, and `line` is a mistake that expectName explains.
    return at(Keyword::Modifier) && peek().kind == TokenKind::Identifier &&
           !(m_at->word->canBeName() && peek(2).kind == TokenKind::LeftParen);
}

bool Parser::atDeclaration() const {
    if (atModifier() || at(Keyword::Struct) || at(Keyword::Typedef) || at(Keyword::Unsigned)) {
        return true;
    }
    if (!at(TokenKind::Identifier) || !at(Keyword::None)) {
        return false;
    }
    if (m_at->word->builtInType) {
        return peek().kind != TokenKind::LeftParen;
    }
    const Token& next = peek(peek().kind == TokenKind::Scope ? 3 : 1);
    // A name alone on its line is more often a statement that is still being typed.
    return next.kind == TokenKind::Identifier && (!next.startsLine || m_isTypeName(m_at->word));
}

Modifiers Parser::parseModifiers() {
    Modifiers modifiers;
    while (atModifier()) {
        modifiers.add((m_at++)->word->modifier);
    }
    return modifiers;
}

std::span<Attribute> Parser::parseAttributes() {
    std::vector<Attribute> attributes;
    while (accept(TokenKind::LeftBracket)) {
        const Token* name = m_at;
        if (!accept(TokenKind::Identifier)) {
            failExpecting("an attribute's name");
            break;
        }
        attributes.push_back(
            {name, at(TokenKind::LeftParen) ? parseCall(name, name, nullptr)->operands : std::span<Expr*>{}});
        expect(TokenKind::RightBracket);
    }
    return m_arena.copy<Attribute>(attributes);
}

TypeSyntax* Parser::parseType() {
    auto* syntax = m_arena.make(TypeSyntax{.name = m_at});
    if (Depth depth(*this); !depth.nest()) {
        syntax->type = errorType();
    } else if (accept(Keyword::Struct)) {
        const bool isReference = at(TokenKind::Identifier) &&
                                 (peek().kind == TokenKind::Identifier || peek().kind == TokenKind::RightParen ||
                                  peek().kind == TokenKind::LeftBracket);
        if (isReference) {
            syntax->name = m_at++;
        } else {
            syntax->definition = parseStruct();
        }
    } else {
        syntax->isUnsigned = accept(Keyword::Unsigned);
        while (at(TokenKind::Identifier) && peek().kind == TokenKind::Scope) {
            m_at += 2;
        }
        syntax->name = m_at;
        if (!m_at->word->canBeName() || !accept(TokenKind::Identifier)) {
            failExpecting("a type");
            syntax->type = errorType();
        } else if (takesTypeArguments(*syntax->name->word) && accept(TokenKind::Less)) {
            parseModifiers();
            syntax->element = parseType();
            const std::size_t start = m_expressions.size();
            while (accept(TokenKind::Comma)) {
                Expr* size = parseBinary(punctuator(TokenKind::Plus).precedence);
                m_expressions.push_back(size);
            }
            syntax->sizes = takeFrom(m_expressions, start);
            expect(TokenKind::Greater);
        }
    }
    return syntax;
}

Struct* Parser::parseStruct() {
    auto* definition = m_arena.make(Struct{.range = previous()});
    if (!at(TokenKind::LeftBrace)) {
        definition->name = expectName("a struct's name");
    }
    if (definition->name) {
        m_localTypes.push_back(definition->name->word);
    }
    if (accept(TokenKind::Colon)) {
        definition->base = parseType();
    }
    std::vector<Variable*> fields;
    std::vector<Function*> methods;
    parseBraced([&] {
        const Declaration* member = parseDeclaration(Storage::Field, Bodies::Parse);
        fields.insert(fields.end(), member->variables.begin(), member->variables.end());
        if (member->function) {
            methods.push_back(member->function);
        }
    });
    definition->fields = m_arena.copy<Variable*>(fields);
    definition->methods = m_arena.copy<Function*>(methods);
    definition->range.last = previous();
    return definition;
}

std::span<Expr*> Parser::parseLengths() {
    const std::size_t start = m_expressions.size();
    for (Depth depth(*this); at(TokenKind::LeftBracket) && depth.nest();) {
        ++m_at;
        Expr* length = at(TokenKind::RightBracket) ? nullptr : parseExpression();
        m_expressions.push_back(length);
        expect(TokenKind::RightBracket);
    }
    return takeFrom(m_expressions, start);
}

void Parser::parseSemantics(Variable& variable) {
    while (accept(TokenKind::Colon)) {
        if (!accept(TokenKind::Identifier)) {
            failExpecting("a semantic such as TEXCOORD0");
        } else if (at(TokenKind::LeftParen)) {
            // register() and packoffset() place things in Direct3D's slots.
            skipBracketed(TokenKind::LeftParen, TokenKind::RightParen);
        } else {
            variable.semantic = previous();
        }
    }
}

void Parser::parseDeclarator(Variable& variable) {
    variable.lengths = parseLengths();
    parseSemantics(variable);
    // Annotations and state blocks are for the effects framework, which Unity does not use.
    if (variable.storage == Storage::Uniform && at(TokenKind::Less)) {
        skipBracketed(TokenKind::Less, TokenKind::Greater);
    }
    if (at(TokenKind::Assign) && peek().text() == "sampler_state") {
        m_at += 2;
    }
    if (at(TokenKind::LeftBrace) && (peek().kind == TokenKind::RightBrace || peek(2).kind == TokenKind::Assign)) {
        skipBracketed(TokenKind::LeftBrace, TokenKind::RightBrace);
    } else if (accept(TokenKind::Assign)) {
        variable.initializer = parseInitializer();
    }
}

Declaration* Parser::parseDeclaration(Storage storage, Bodies bodies) {
    const Token* first = m_at;
    const std::span<Attribute> attributes = parseAttributes();
    Modifiers modifiers = parseModifiers();
    if (accept(Keyword::Typedef)) {
        storage = Storage::TypeName;
        modifiers.add(parseModifiers());
    }
    const bool isStrayWord = at(Keyword::None) && !m_at->word->builtInType && peek().startsLine &&
                             (peek().word->builtInType || !peek().word->canBeName());
    const bool canStart = atDeclaration() || (m_at->word->canBeName() && peek().kind == TokenKind::Identifier);
    if (storage == Storage::Uniform && (isStrayWord || !canStart)) {
        failExpecting("a declaration");
    }
    auto* declaration = m_arena.make(Declaration{parseType()});
    modifiers.add(parseModifiers());
    if (declaration->syntax->definition) {
        const bool startsAnother = m_at->startsLine && (atDeclaration() || !at(Keyword::None));
        if (!at(TokenKind::Identifier) || startsAnother) {
            expectSemicolon();
            return declaration;
        }
    }

    const std::size_t start = m_variables.size();
    do {
        const Token* qualifier = at(TokenKind::Identifier) && peek().kind == TokenKind::Scope ? m_at : nullptr;
        m_at += qualifier ? 2 : 0;
        const Token* name = expectName("a name");
        if (!name) {
            break;
        }
        auto* variable = m_arena.make(
            Variable{.name = name, .syntax = declaration->syntax, .modifiers = modifiers, .storage = storage});
        if (at(TokenKind::LeftParen) && m_variables.size() == start && storage != Storage::TypeName) {
            if (storage == Storage::Local) {
                fail(fmt::format("'{}' starts a function inside another; is a '}}' missing before it, or an '='?",
                                 name->text()),
                     name);
                break;
            }
            Function* function = declaration->function = parseFunction(variable, bodies);
            function->attributes = attributes;
            function->qualifier = qualifier;
            function->range = {first, previous()};
            return declaration;
        }
        parseDeclarator(*variable);
        m_variables.push_back(variable);
        if (storage == Storage::TypeName) {
            m_localTypes.push_back(name->word);
        }
    } while (accept(TokenKind::Comma));
    declaration->variables = takeFrom(m_variables, start);
    expectSemicolon();
    return declaration;
}

Function* Parser::parseFunction(Variable* result, Bodies bodies) {
    auto* function = m_arena.make(Function{result});
    expect(TokenKind::LeftParen);
    if (m_at->word->builtInType == voidType() && peek().kind == TokenKind::RightParen) {
        ++m_at;
    }
    const std::size_t start = m_variables.size();
    for (bool hasMore = !at(TokenKind::RightParen); hasMore; hasMore = accept(TokenKind::Comma)) {
        Variable parameter{.modifiers = parseModifiers(), .storage = Storage::Parameter};
        parameter.syntax = parseType();
        parameter.modifiers.add(parseModifiers());
        parameter.name = expectName("a parameter's name");
        if (parameter.name) {
            parseDeclarator(parameter);
            m_variables.push_back(m_arena.make(parameter));
        }
    }
    function->parameters = takeFrom(m_variables, start);
    expect(TokenKind::RightParen);
    parseSemantics(*result);
    if (accept(TokenKind::Semicolon)) {
        return function;
    }
    if (!at(TokenKind::LeftBrace)) {
        failExpecting("'{'");
        return function;
    }
    function->bodyStart = m_at;
    if (bodies == Bodies::Parse) {
        function->body = parseBlock();
    } else if (bodies == Bodies::Skip) {
        skipBracketed(TokenKind::LeftBrace, TokenKind::RightBrace);
    }
    return function;
}

} // namespace penumbra::hlsl
