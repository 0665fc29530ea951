#include "hlsl/Preprocessor.h"

#include "base/Limits.h"
#include "base/Names.h"
#include "hlsl/Lexer.h"

#include <fmt/format.h>

#include <algorithm>

namespace penumbra::hlsl {
namespace {

constexpr std::size_t userTextsKept = 64;
constexpr std::size_t recordingsKept = 32;

// clang-format off
enum class Directive {
    If, IfDefined, IfNotDefined, ElseIf, Else, EndIf,
    Define, Undefine, Include, IncludeWithPragmas, Pragma, Error, Warning, Line, Unknown,
};

constexpr auto directives = std::to_array<Named<Directive>>({
    {"if", Directive::If}, {"ifdef", Directive::IfDefined}, {"ifndef", Directive::IfNotDefined},
    {"elif", Directive::ElseIf}, {"else", Directive::Else}, {"endif", Directive::EndIf},
    {"define", Directive::Define}, {"undef", Directive::Undefine}, {"include", Directive::Include},
    {"include_with_pragmas", Directive::IncludeWithPragmas}, {"pragma", Directive::Pragma},
    {"error", Directive::Error}, {"warning", Directive::Warning}, {"line", Directive::Line},
    {"define_for_platform_compiler", Directive::Define}, {"undef_for_platform_compiler", Directive::Undefine},
});
// clang-format on

Directive directiveNamed(std::string_view name) {
    const auto found = std::ranges::find(directives, name, &Named<Directive>::name);
    return found == directives.end() ? Directive::Unknown : found->value;
}

bool endsBetweenDeclarations(std::span<const Token> tokens) {
    int depth = 0;
    for (const Token& token : tokens) {
        depth += token.kind == TokenKind::LeftBrace ? 1 : token.kind == TokenKind::RightBrace ? -1 : 0;
    }
    return tokens.empty() ||
           (depth == 0 && (tokens.back().kind == TokenKind::Semicolon || tokens.back().kind == TokenKind::RightBrace));
}

template <typename T>
T& moveToFront(std::vector<T>& items, typename std::vector<T>::iterator item) {
    std::rotate(items.begin(), item, item + 1);
    return items.front();
}

template <typename T>
T& addToFront(std::vector<T>& items, T item, std::size_t most) {
    items.resize(std::min(items.size(), most - 1));
    return *items.insert(items.begin(), std::move(item));
}

Pragma pragmaOf(std::span<const Token> line) {
    Pragma pragma{{}, spanOf({&line.front(), &line.back()})};
    for (const Token& token : line.subspan(2)) {
        if (token.afterSpace || pragma.words.empty()) {
            pragma.words.push_back({{}, spanOf(&token)});
        }
        pragma.words.back().text += token.text();
        pragma.words.back().span.end = token.end();
    }
    return pragma;
}

} // namespace

/// The work on one program.
class Preprocessor::Run {
public:
    Run(Preprocessor& owner, Unit& unit, Reporter& reporter, std::vector<Pragma>* pragmas)
        : m_owner(owner), m_words(owner.m_words), m_macros(owner.m_macros), m_unit(unit), m_reporter(reporter),
          m_pragmas(pragmas), m_expander(m_macros, m_words, reporter) {}

    void define(const Define& definition) {
        Macro* macro = arena().make(Macro{.name = {m_words.intern(definition.name)}});
        macro->body = arena().copy<Token>(tokenize(definition.value, 0, m_words));
        macro->takeFingerprint();
        m_macros.set(macro->name.word, macro);
    }

    void includeImplicit(const std::string& name) {
        if (const Result<SourcePtr> file = m_owner.m_includes.resolve(name, nullptr)) {
            include(*file, {Origin::Kind::Include, file->get()}, false);
        } else {
            m_reporter.error({}, "missing-include", file.error().message);
        }
    }

    void readChunk(const SourceChunk& chunk) {
        Origin origin{Origin::Kind::Chunk, chunk.file.get()};
        if (const Span from = chunk.generatedFrom; from.file) {
            const Origin* parent = arena().make(Origin{Origin::Kind::Chunk, from.file});
            origin = {Origin::Kind::Generated, chunk.file.get(), parent, from.begin, from.end};
        }
        m_chunks.origin = arena().make(origin);
        read(kept(m_owner.userText(chunk.file, chunk.begin, chunk.end)), m_chunks);
    }

    void finish() {
        close(m_chunks);
        expandPending();
        closeSegment();
    }

private:
    struct Branch {
        Token opener;
        bool isActive = false;
        /// No later branch of this `#if` can be active.
        bool isSettled = false;
        bool hasElse = false;
    };
    /// One include, or all the chunks together. `#if` and `#endif` must match within it.
    struct Frame {
        const Origin* origin = nullptr;
        bool givesPragmas = false;
        std::vector<Branch> branches;
        std::uint32_t inactiveFrom = 0;

        bool isActive() const { return branches.empty() || branches.back().isActive; }
    };

    Arena& arena() { return m_segment->arena; }

    const Text& kept(const std::shared_ptr<const Text>& text) {
        m_unit.keptAlive.push_back(text);
        m_unit.files.push_back(text->file);
        return *text;
    }

    void read(const Text& text, const Origin* origin, bool givesPragmas) {
        Frame frame{origin, givesPragmas};
        read(text, frame);
        close(frame);
    }

    void read(const Text& text, Frame& frame) {
        const Origin* origin = frame.origin;
        frame.inactiveFrom = text.begin;
        const std::span<const Token> tokens = text.tokens;
        const auto isDirective = [](const Token& token) { return token.kind == TokenKind::Hash && token.startsLine; };
        const auto append = [&](std::vector<Token>& to, std::span<const Token> run) {
            for (const Token& token : run) {
                to.emplace_back(token).origin = origin;
            }
        };
        std::vector<Token> line;
        for (auto at = tokens.begin(); at != tokens.end() && !m_isStopped;) {
            const auto start = at;
            if (isDirective(*at)) {
                at = std::find_if(at + 1, tokens.end(), [](const Token& token) { return token.startsLine; });
                line.clear();
                append(line, {start, at});
                runDirective(frame, line, {start, at});
            } else {
                at = std::find_if(at, tokens.end(), isDirective);
                if (frame.isActive() && !m_pragmas) {
                    append(m_pending, {start, at});
                }
            }
            Token place = *start;
            place.origin = origin;
            m_isStopped = m_isStopped || !m_expander.spend(at - start, place);
        }
    }

    void close(const Frame& frame) {
        if (!frame.branches.empty() && !m_isStopped) {
            const Token& opener = frame.branches.back().opener;
            m_reporter.error(&opener, "unclosed-if", fmt::format("this #{} has no #endif", opener.text()));
        }
    }

    /// Text waits until a macro may change, so that the arguments of a macro can hold `#if` lines.
    void expandPending() {
        std::vector<Token>& output = m_segment->tokens;
        const std::size_t start = output.size();
        output.reserve(start == 0 ? m_pending.size() * 3 / 2 : 0);
        m_expander.expand(m_pending, output, arena());
        m_pending.clear();
        const auto isStray = [this](const Token& token) {
            if (token.kind == TokenKind::Stray && std::ranges::find(m_strays, token.word) == m_strays.end()) {
                // One message for each kind: pasted text tends to hold hundreds of one character.
                if (m_strayLine != lineOf(token) && !m_reporter.isMuted()) {
                    m_reporter.error(&token, "stray-character", describeStray(token.text()));
                    m_strays.push_back(token.word);
                }
                m_strayLine = lineOf(token);
            }
            return token.kind == TokenKind::Stray;
        };
        const auto first = std::ranges::find(output.begin() + static_cast<std::ptrdiff_t>(start), output.end(),
                                             TokenKind::Stray, &Token::kind);
        output.erase(std::remove_if(first, output.end(), isStray), output.end());
    }

    static int lineOf(const Token& token) {
        const Span span = spanOf(&token);
        return span.file->lineAt(span.begin);
    }

    void endTokens(std::vector<Token>& tokens) {
        Token end = tokens.back();
        end.word = m_words.intern("", TokenKind::End);
        end.kind = TokenKind::End;
        end.startsLine = true;
        tokens.push_back(end);
    }

    void closeSegment() {
        if (m_segment->tokens.empty()) {
            m_unit.keptAlive.push_back(m_segment);
        } else {
            endTokens(m_segment->tokens);
            m_unit.segments.push_back(m_segment);
        }
        m_segment = std::make_shared<Segment>();
    }

    /// `line` is a copy of `spelled` with origins; only `spelled` lasts.
    void runDirective(Frame& frame, std::span<const Token> line, std::span<const Token> spelled) {
        if (line.size() < 2) {
            return;
        }
        const Token& name = line[1];
        const Directive directive = directiveNamed(name.text());
        if (directive <= Directive::EndIf) {
            const bool wasActive = frame.isActive();
            runConditional(frame, directive, line);
            if (wasActive && !frame.isActive()) {
                frame.inactiveFrom = line.back().end();
            } else if (!wasActive && frame.isActive() && !m_macros.isLogging()) {
                m_unit.inactive.push_back({frame.origin->file, frame.inactiveFrom, line.front().begin});
            }
            return;
        }
        if (!frame.isActive()) {
            return;
        }
        const TokenRange whole{&line.front(), &line.back()};
        switch (directive) {
        case Directive::Define:
        case Directive::Undefine:
            expandPending();
            if (hasMacroName(line)) {
                m_macros.set(line[2].word, directive == Directive::Define
                                               ? m_expander.readDefinition(line, spelled, arena())
                                               : nullptr);
            }
            break;
        case Directive::Include:
        case Directive::IncludeWithPragmas:
            runInclude(line, frame.givesPragmas && directive == Directive::IncludeWithPragmas);
            break;
        case Directive::Pragma:
            if (line.size() == 3 && line[2].text() == "once") {
                m_macros.set(onceMark(*frame.origin->file), arena().make(Macro{.name = {line[2].word}}));
            } else if (m_pragmas && frame.givesPragmas) {
                m_pragmas->push_back(pragmaOf(line));
            }
            break;
        case Directive::Error: m_reporter.error(whole, "error-directive", std::string(spanOf(whole).text())); break;
        case Directive::Warning:
            m_reporter.warning(whole, "warning-directive", std::string(spanOf(whole).text()));
            break;
        case Directive::Line: break;
        default:
            m_reporter.error(
                &name, "unknown-directive",
                fmt::format("unknown directive '#{}'{}", name.text(), didYouMean(name.text(), namesIn(directives))));
        }
    }

    bool hasMacroName(std::span<const Token> line) {
        const bool hasName = line.size() > 2 && line[2].kind == TokenKind::Identifier;
        if (!hasName) {
            m_reporter.error(&line[1], "syntax", fmt::format("expected a macro's name after #{}", line[1].text()));
        }
        return hasName;
    }

    bool holds(Directive directive, std::span<const Token> line) {
        if (directive == Directive::IfDefined || directive == Directive::IfNotDefined) {
            return hasMacroName(line) &&
                   (m_macros.find(line[2].word) != nullptr) == (directive == Directive::IfDefined);
        }
        std::vector<Token> condition;
        m_expander.expand(line.subspan(2), condition, arena(), true);
        return evaluateCondition(condition, line[1], m_reporter);
    }

    void runConditional(Frame& frame, Directive directive, std::span<const Token> line) {
        const Token& name = line[1];
        if (directive <= Directive::IfNotDefined) {
            const bool isReached = frame.isActive();
            const bool isActive = isReached && holds(directive, line);
            frame.branches.push_back({name, isActive, isActive || !isReached});
        } else if (frame.branches.empty()) {
            m_reporter.error(&name, "unmatched-directive", fmt::format("this #{} has no #if", name.text()));
        } else if (directive == Directive::EndIf) {
            frame.branches.pop_back();
        } else if (Branch& branch = frame.branches.back(); branch.hasElse) {
            m_reporter.error(&name, "unmatched-directive", fmt::format("this #{} comes after #else", name.text()));
        } else {
            branch.hasElse = directive == Directive::Else;
            branch.isActive = !branch.isSettled && (branch.hasElse || holds(directive, line));
            branch.isSettled = branch.isSettled || branch.isActive;
        }
    }

    /// `#pragma once` works as a guard whose name no text can spell.
    const Word* onceMark(const SourceFile& file) { return m_words.intern("once " + file.path()); }

    void runInclude(std::span<const Token> line, bool givesPragmas) {
        std::vector<Token> expanded;
        std::span<const Token> operand = line.subspan(2);
        if (!operand.empty() && operand.front().kind == TokenKind::Identifier) {
            m_expander.expand(operand, expanded, arena());
            operand = expanded;
        }
        std::string name;
        if (!operand.empty() && operand.front().kind == TokenKind::String) {
            operand = operand.first(1);
        } else if (operand.size() < 3 || operand.front().kind != TokenKind::Less ||
                   operand.back().kind != TokenKind::Greater) {
            m_reporter.error(operand.empty() ? &line[1] : &operand.front(), "syntax",
                             "expected a file's name in straight double quotes after #include");
            return;
        }
        for (const Token& token : operand) {
            name += token.text();
        }
        const TokenRange range{&operand.front(), &operand.back()};
        const Origin* from = line.front().origin;
        const Result<SourcePtr> file = m_owner.m_includes.resolve(name.substr(1, name.size() - 2), from->file);
        if (!file) {
            m_reporter.error(range, "missing-include", file.error().message);
        } else if (m_depth >= limits::includeDepth) {
            m_reporter.error(range, "include-depth",
                             fmt::format("includes are nested deeper than the limit of {}; does {} include itself?",
                                         limits::includeDepth, name));
            m_isStopped = true;
        } else {
            const Span site = spanOf(range);
            include(*file, {Origin::Kind::Include, file->get(), from, site.begin, site.end}, givesPragmas);
        }
    }

    void include(const SourcePtr& file, const Origin& site, bool givesPragmas) {
        if (m_macros.find(onceMark(*file))) {
            return;
        }
        expandPending();
        ++m_depth;
        if (file->origin() != SourceOrigin::BuiltIn) {
            const auto size = static_cast<std::uint32_t>(file->text().size());
            read(kept(m_owner.userText(file, file->contentStart(), size)), arena().make(site), givesPragmas);
        } else if (m_macros.isLogging() || (givesPragmas && m_pragmas)) {
            read(*m_owner.builtIn(file).text, arena().make(site), givesPragmas);
        } else {
            includeBuiltIn(m_owner.builtIn(file), site);
        }
        --m_depth;
    }

    void includeBuiltIn(BuiltIn& builtIn, const Origin& site) {
        std::vector<Recording>& recordings = builtIn.recordings;
        const auto known = std::ranges::find_if(recordings, [&](const Recording& r) { return m_macros.replay(r.log); });
        if (known != recordings.end()) {
            m_unit.inclusions.push_back({known->root, site});
            use(moveToFront(recordings, known));
            return;
        }
        const int errorsBefore = m_reporter.errorCount();
        Recording recording = record(*builtIn.text, site);
        use(recording);
        if (m_reporter.errorCount() == errorsBefore && !m_reporter.isMuted() && !m_isStopped) {
            addToFront(recordings, std::move(recording), recordingsKept);
        }
    }

    Recording record(const Text& text, const Origin& site) {
        Recording recording{std::make_shared<Segment>()};
        recording.segment->isBuiltIn = true;
        recording.root = recording.segment->arena.make(Origin{Origin::Kind::Include, site.file});
        m_unit.inclusions.push_back({recording.root, site});

        std::vector<Pragma>* const pragmas = std::exchange(m_pragmas, nullptr);
        std::swap(m_segment, recording.segment);
        m_macros.logTo(&recording.log);
        read(text, recording.root, false);
        expandPending();
        m_macros.logTo(nullptr);
        std::swap(m_segment, recording.segment);
        m_pragmas = pragmas;

        if (std::vector<Token>& tokens = recording.segment->tokens; !tokens.empty()) {
            recording.endsBetweenDeclarations = endsBetweenDeclarations(tokens);
            endTokens(tokens);
            tokens.shrink_to_fit();
        }
        return recording;
    }

    void use(const Recording& recording) {
        const std::vector<Token>& tokens = recording.segment->tokens;
        m_unit.keptAlive.push_back(recording.segment);
        if (tokens.empty() || !m_expander.spend(tokens.size(), tokens.front())) {
            return;
        }
        if (recording.endsBetweenDeclarations && endsBetweenDeclarations(m_segment->tokens)) {
            closeSegment();
            m_unit.segments.push_back(recording.segment);
        } else {
            m_segment->tokens.insert(m_segment->tokens.end(), tokens.begin(), tokens.end() - 1);
        }
    }

    Preprocessor& m_owner;
    Words& m_words;
    MacroTable& m_macros;
    Unit& m_unit;
    Reporter& m_reporter;
    /// While pragmas are wanted, the user's code is not.
    std::vector<Pragma>* m_pragmas;
    Expander m_expander;
    std::shared_ptr<Segment> m_segment = std::make_shared<Segment>();
    Frame m_chunks{.givesPragmas = true};
    std::vector<Token> m_pending;
    std::vector<const Word*> m_strays;
    int m_strayLine = 0;
    int m_depth = 0;
    bool m_isStopped = false;
};

void Preprocessor::run(const ProgramSource& source, std::span<const Define> moreDefines, Unit& unit, Reporter& reporter,
                       std::vector<Pragma>* pragmas) {
    for (const SourceChunk& chunk : source.chunks) {
        unit.start = chunk.generatedFrom.file ? chunk.generatedFrom : Span{chunk.file.get(), chunk.begin, chunk.begin};
    }
    m_macros.clear();
    Run run(*this, unit, reporter, pragmas);
    for (const std::span<const Define> defines : {std::span<const Define>(source.defines), moreDefines}) {
        for (const Define& define : defines) {
            run.define(define);
        }
    }
    for (const std::string& name : source.implicitIncludes) {
        run.includeImplicit(name);
    }
    for (const SourceChunk& chunk : source.chunks) {
        run.readChunk(chunk);
    }
    run.finish();
    unit.macros = m_macros.defined();
    for (const auto& entry : m_builtIns) {
        unit.files.push_back(entry.second.text->file);
    }
}

std::shared_ptr<const Preprocessor::Text> Preprocessor::tokenized(const SourcePtr& file, std::uint32_t begin,
                                                                  std::uint32_t end) {
    const std::uint32_t first = std::max(begin, file->contentStart());
    return std::make_shared<const Text>(Text{file, begin, end, tokenize(file->text().substr(0, end), first, m_words)});
}

std::shared_ptr<const Preprocessor::Text> Preprocessor::userText(const SourcePtr& file, std::uint32_t begin,
                                                                 std::uint32_t end) {
    const auto known = std::ranges::find_if(
        m_userTexts, [&](const auto& text) { return text->file == file && text->begin == begin && text->end == end; });
    if (known != m_userTexts.end()) {
        return moveToFront(m_userTexts, known);
    }
    // Earlier versions of an edited file will not come back.
    std::erase_if(m_userTexts, [&](const auto& text) {
        return text->file != file && file->origin() == SourceOrigin::User && text->file->path() == file->path();
    });
    return addToFront(m_userTexts, tokenized(file, begin, end), userTextsKept);
}

Preprocessor::BuiltIn& Preprocessor::builtIn(const SourcePtr& file) {
    BuiltIn& known = m_builtIns[file.get()];
    if (!known.text) {
        known.text = tokenized(file, 0, static_cast<std::uint32_t>(file->text().size()));
    }
    return known;
}

} // namespace penumbra::hlsl
