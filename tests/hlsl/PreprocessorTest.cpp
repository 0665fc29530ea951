#include "base/Limits.h"
#include "hlsl/Workbench.h"

#include <gmock/gmock.h>

namespace penumbra::test {
namespace {

using testing::HasSubstr;

class Preprocessor : public testing::Test {
protected:
    std::string tokensOf(std::string text, std::vector<hlsl::Define> defines = {}) {
        const auto module = bench.compile(std::move(text), std::move(defines));
        std::string tokens;
        for (const auto& segment : module->unit.segments) {
            for (const hlsl::Token& token : segment->tokens) {
                tokens.append(tokens.empty() || token.text().empty() ? "" : " ").append(token.text());
            }
        }
        return tokens;
    }

    std::string errorsOf(std::string text) { return summary(bench.compile(std::move(text))->diagnostics); }
    bool holds(const std::string& condition) {
        return tokensOf("#define TWO 2\n#if " + condition + "\nyes\n#endif") == "yes";
    }

    Workbench bench;
};

TEST_F(Preprocessor, ExpandsArgumentsFirstUnlessTheyArePastedOrQuoted) {
    const std::string macros = "#define A 1\n#define ID(x) x\n#define JOIN(a, b) a##b\n#define QUOTE(x) #x\n"
                               "#define JOIN2(a, b) JOIN(a, b)\n";
    EXPECT_EQ(tokensOf(macros + "ID(ID(A)) JOIN(A, A) JOIN2(x, A) QUOTE(A  + b)"), "1 AA x1 \"A + b\"");
    EXPECT_EQ(tokensOf(macros + "JOIN(, b) JOIN(a, ) JOIN(,) JOIN(v., x) JOIN(1, .5)"), "b a v . x 1.5");
}

TEST_F(Preprocessor, AMacroIsNotExpandedInsideItself) {
    EXPECT_EQ(tokensOf("#define a a + b\n#define b a * 2\n#define ID(x) x\nID(a)"), "a + a * 2");
}

TEST_F(Preprocessor, AnExpansionCanTakeItsArgumentsFromTheTextAfterIt) {
    EXPECT_EQ(tokensOf("#define F(x) [x]\n#define G F\nG(1) F + G\n(2)"), "[ 1 ] F + [ 2 ]");
}

TEST_F(Preprocessor, ASpaceBeforeTheParenthesisMakesItPartOfTheBody) {
    EXPECT_EQ(tokensOf("#define F (x)\nF"), "( x )");
}

TEST_F(Preprocessor, VariadicMacrosTakeAnyNumberOfArguments) {
    EXPECT_EQ(tokensOf("#define F(a, ...) f(a, ##__VA_ARGS__)\nF(1) F(1, (2, 3), 4)"),
              "f ( 1 ) f ( 1 , ( 2 , 3 ) , 4 )");
}

TEST_F(Preprocessor, ArgumentsMayHoldConditionals) {
    EXPECT_EQ(tokensOf("#define F(a) [a]\nF(\n#if 0\n1\n#else\n2\n#endif\n)"), "[ 2 ]");
}

TEST_F(Preprocessor, LinesContinueWithEveryKindOfLineEnd) {
    EXPECT_EQ(tokensOf("\xEF\xBB\xBF#define A 1 \\\r\n + 2 \\ \n + 3 /* \n */ + 4\rA // c \\\n d"), "1 + 2 + 3 + 4");
}

TEST_F(Preprocessor, NumbersEndBeforeASwizzle) {
    EXPECT_EQ(tokensOf("1.xx 1.0.rr 1.e-3f 0x1e+1 .5h"), "1 . xx 1.0 . rr 1.e-3f 0x1e + 1 .5h");
}

TEST_F(Preprocessor, TheLineAndTheFileAreThoseOfTheOutermostUse) {
    bench.add("library", "#define HERE __FILE__ __LINE__\nHERE;", SourceOrigin::BuiltIn);
    EXPECT_EQ(tokensOf("#include \"library\"\n\nHERE"), "\"library\" 2 ; \"main\" 3");
    EXPECT_EQ(tokensOf("#define JOIN(a, b) a##b\n#define NAME(n) JOIN(x, n)\nNAME(__LINE__) JOIN(x, __LINE__)"),
              "x3 x__LINE__");
    EXPECT_TRUE(holds("__LINE__ == 2"));
}

TEST_F(Preprocessor, ConditionsFollowC) {
    for (const char* condition : {"TWO * 3 - 1 == 5", "defined TWO && !defined(NONE)", "!NONE", "(7 / 2 << 1) == 6",
                                  "-1 < 0", "0 ? 0 : 0x10 == 16", "1 || 1 / 0", "(6 & 3 | 8 ^ 1) == 11", "010 == 8"}) {
        EXPECT_TRUE(holds(condition)) << condition;
    }
    EXPECT_FALSE(holds("TWO > 2"));
    EXPECT_EQ(tokensOf("#define HAS defined(X)\n#if HAS\na\n#elif !HAS\nb\n#else\nc\n#endif"), "b");
}

TEST_F(Preprocessor, SkippedTextNeedNotMakeSense) {
    const auto module = bench.compile("#if 0\nit's \u5149 \"\n#bogus\n#if (\n#error no\n#endif\n#endif\n");
    EXPECT_EQ(summary(module->diagnostics), "");
    ASSERT_EQ(module->unit.inactive.size(), 1U);
    EXPECT_THAT(module->unit.inactive.front().text(),
                testing::AllOf(testing::StartsWith("\nit's"), testing::EndsWith("no\n#endif\n")));
}

TEST_F(Preprocessor, GuardsAndPragmaOnceIncludeOnce) {
    bench.add("guarded", "#ifndef G\n#define G\ng;\n#endif", SourceOrigin::BuiltIn);
    bench.add("once", "#pragma once\no;");
    EXPECT_EQ(
        tokensOf("#include \"guarded\"\n#include <once>\n#define NAME \"once\"\n#include NAME\n#include \"guarded\""),
        "g ; o ;");
}

TEST_F(Preprocessor, AConditionalMaySpanChunks) {
    const SourcePtr file = makeSource("main", "#if 0\nbad\n#endif\nfloat x;");
    EXPECT_EQ(summary(bench.frontend.outline({.chunks = {{file, 0, 8}, {file, 8, 25}}}).diagnostics), "");
}

TEST_F(Preprocessor, AKeptIncludeFollowsTheMacrosThatItReads) {
    bench.add("library", "#ifdef ON\non VALUE;\n#else\noff;\n#endif\n#define RESULT VALUE\n#undef GONE",
              SourceOrigin::BuiltIn);
    const std::string use = "#define GONE 0\n#include \"library\"\nRESULT GONE";
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(tokensOf(use), "off ; VALUE GONE");
        EXPECT_EQ(tokensOf("#define VALUE 1\n" + use, {{"ON"}}), "on 1 ; 1 GONE");
        EXPECT_EQ(tokensOf("#define VALUE 2\n" + use, {{"ON"}}), "on 2 ; 2 GONE");
        EXPECT_EQ(tokensOf("#define VALUE 3\n" + use), "off ; 3 GONE");
    }
}

TEST_F(Preprocessor, AnEditSharesTheBuiltInIncludesOfTheTextBefore) {
    bench.add("library", "float one() { return 1; }", SourceOrigin::BuiltIn);
    const auto before = bench.compile("#define UNREAD 1\n#include \"library\"\nfloat a;");
    const auto after = bench.compile("#define UNREAD 2\n#include \"library\"\nfloat b;");
    EXPECT_EQ(before->unit.segments.front(), after->unit.segments.front());
}

TEST_F(Preprocessor, AnEditedIncludeIsReadAgain) {
    bench.add("mine", "a;");
    EXPECT_EQ(tokensOf("#include \"mine\""), "a ;");
    bench.add("mine", "b;");
    EXPECT_EQ(tokensOf("#include \"mine\""), "b ;");
}

TEST_F(Preprocessor, AnIncludeMayStandInsideADeclaration) {
    bench.add("members", "float a; float b;", SourceOrigin::BuiltIn);
    EXPECT_EQ(errorsOf("struct S {\n#include \"members\"\n};\nfloat f(S s) { return s.b; }"), "");
}

TEST_F(Preprocessor, StagesShareATreeUnlessItTestsTheirMacros) {
    const std::vector<hlsl::Root> roots{{"v", {{"FIRST"}}}, {"f", {{"SECOND"}}}};
    const auto shared = bench.frontend.compile(Workbench::program("float x;"), roots);
    EXPECT_EQ(shared[0], shared[1]);
    bench.add("library", "#ifdef SECOND\nfloat y;\n#endif", SourceOrigin::BuiltIn);
    for (int round = 0; round < 2; ++round) {
        const auto apart = bench.frontend.compile(Workbench::program("#include \"library\""), roots);
        EXPECT_NE(apart[0], apart[1]);
    }
}

TEST_F(Preprocessor, PragmasComeFromActiveLinesAndFromIncludesThatShareThem) {
    bench.add("shared", "#pragma multi_compile _ A");
    bench.add("plain", "#pragma hidden");
    const hlsl::ProgramSource source =
        Workbench::program("#pragma surface surf vertex:vert // why\n#if 0\n#pragma off\n#endif\n"
                           "#include \"plain\"\n#include_with_pragmas \"shared\"");
    std::string words;
    for (const hlsl::Pragma& pragma : bench.frontend.pragmas(source)) {
        for (const hlsl::Pragma::Word& word : pragma.words) {
            EXPECT_EQ(word.span.text(), word.text);
            words += word.text + '|';
        }
    }
    EXPECT_EQ(words, "surface|surf|vertex:vert|multi_compile|_|A|");
}

TEST_F(Preprocessor, RunawayInputStopsAtALimit) {
    bench.add("self", "#include \"self\"\n#include \"self\"");
    EXPECT_THAT(errorsOf("#include \"self\""), HasSubstr("deeper than the limit of 64"));
    std::string doubling = "#define M0 x x\n";
    std::string nested = "#define F(x) x\n";
    for (int level = 1; level < 40; ++level) {
        doubling += "#define M" + std::to_string(level) + " M" + std::to_string(level - 1) + " M" +
                    std::to_string(level - 1) + '\n';
        nested += "F(F(F(F(F(F(F(F(F(F(";
    }
    EXPECT_THAT(errorsOf(doubling + "M39"), HasSubstr("limit of 4000000 tokens"));
    EXPECT_THAT(errorsOf(std::string(limits::textFileBytes, ';')), HasSubstr("limit of 4000000 tokens"));
    EXPECT_THAT(errorsOf(nested + std::string(390, ')')), HasSubstr("limit of 256"));
    EXPECT_THAT(errorsOf("#if " + std::string(100'000, '(') + "\n#endif"), HasSubstr("less nesting"));
}

} // namespace
} // namespace penumbra::test
