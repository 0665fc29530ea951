#pragma once

#include "assets/Files.h"
#include "assets/MaterialFile.h"
#include "shaderlab/Shader.h"
#include "support/Checkout.h"
#include "support/ScratchFolder.h"

#include <gmock/gmock.h>

namespace penumbra::test {

inline std::string replacedEverywhere(std::string text, std::string_view from, std::string_view to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string metaText(char digit) {
    return "fileFormatVersion: 2\nguid: " + std::string(32, digit) + "\n";
}

/// A small Unity project. Its shader's GUID is all 1s, and its texture's all 2s.
class MaterialFixture : public testing::Test {
protected:
    static constexpr std::string_view shaderText = R"(Shader "Test/Paint" { Properties {
    _Color ("Colour", Color) = (1, 1, 1, 1)
    _Gloss ("Gloss", Range(0, 1)) = 0.25
    _Steps ("Steps", Integer) = 3
    [Toggle] _Rim ("Rim", Float) = 0
    _MainTex ("Texture", 2D) = "white" {}
} SubShader { Pass {} } })";

    void SetUp() override {
        shaderPath = folder.write("Assets/Shaders/Paint.shader", shaderText);
        folder.write("Assets/Shaders/Paint.shader.meta", metaText('1'));
        texturePath = folder.write("Packages/kit/Wood grain é.png", "pixels");
        folder.write("Packages/kit/Wood grain é.png.meta", metaText('2'));
        path = folder.path("Assets/Materials/Paint.mat");
    }

    Material load(std::string_view text) {
        folder.write("Assets/Materials/Paint.mat", text);
        return reload(path);
    }

    static Material reload(const std::string& file) {
        const assets::LoadedMaterial loaded = assets::loadMaterial(file);
        EXPECT_TRUE(loaded.material) << formatDiagnostic(loaded.diagnostics.at(0));
        return loaded.material.value_or(Material{});
    }

    /// Returns the file's new text.
    std::string save(const Material& material, const std::string& file = {}) {
        const Result<> saved = assets::saveMaterial(material, shader.properties, file.empty() ? path : file);
        EXPECT_TRUE(saved) << saved.error().message;
        return contentsOf(file.empty() ? path : file);
    }

    ScratchFolder folder;
    const shaderlab::Shader shader = shaderlab::parseShader(makeSource("Paint.shader", std::string(shaderText)));
    const std::string modern = fileForm("modern.mat");
    std::string shaderPath;
    std::string texturePath;
    std::string path;
};

} // namespace penumbra::test
