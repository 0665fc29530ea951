#include "assets/MeshFile.h"

#include "support/Checkout.h"
#include "support/ScratchFolder.h"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace penumbra::test {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

template <typename T>
std::string bytesOf(std::initializer_list<T> values) {
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

class MeshFile : public testing::Test {
protected:
    Mesh load(const std::string& name, std::string_view bytes) {
        const Result<Mesh> mesh = assets::loadMesh(folder.write(name, bytes));
        EXPECT_TRUE(mesh) << mesh.error().message;
        return mesh.value_or(Mesh{});
    }

    /// In Unity, a clockwise triangle's edges cross to its normal.
    static glm::vec3 frontOf(const Mesh& mesh) {
        const auto corner = [&mesh](int i) { return mesh.positions.at(mesh.indices.at(i)); };
        return glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    }

    ScratchFolder folder;
    /// Each is a triangle in centimetres that faces +Z, 100 along X.
    const std::string oldFbx = fileForm("triangle-text.fbx");
    const std::string oldBinaryFbx = fileForm("triangle-binary.fbx");
};

TEST_F(MeshFile, AnObjIsMirroredInXAndKeepsItsFrontAndItsMaterials) {
    const Mesh mesh = load(
        "é a.OBJ", "\xEF\xBB\xBFv 0 0 0\r\nv 2 0 0\r\nv 2 1 0\r\nv 0 1 0\r\nvt 0 0\r\nvt 1 0\r\nvt 1 1\r\nvt 0 1\r\n"
                   "usemtl a\r\nf 1/1 2/2 3/3 4/4\r\nusemtl b\r\nf 1/1 2/2 3/3\r\n");
    EXPECT_EQ(mesh.bounds.minimum, glm::vec3(-2, 0, 0));
    EXPECT_EQ(frontOf(mesh), glm::vec3(0, 0, 1));
    EXPECT_EQ(mesh.normals.at(0), glm::vec3(0, 0, 1));
    EXPECT_EQ(mesh.tangents.at(0), glm::vec4(-1, 0, 0, -1));
    ASSERT_EQ(mesh.subMeshes.size(), 2U);
    EXPECT_EQ(mesh.subMeshes[1].firstIndex, 6U);
    EXPECT_EQ(mesh.subMeshes[1].indexCount, 3U);
}

TEST_F(MeshFile, AGltfBringsColoursFourUvSetsTangentsAndItsNodesTransform) {
    folder.write("a.bin", bytesOf<float>({0,     0,     0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1,
                                          0.25F, 0.25F, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}));
    const Mesh mesh = load("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "translation": [1, 2, 3]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "TEXCOORD_1": 2,
            "TEXCOORD_2": 2, "TEXCOORD_3": 2, "COLOR_0": 3, "TANGENT": 3}}]}],
        "buffers": [{"uri": "a.bin", "byteLength": 144}], "bufferViews": [{"buffer": 0, "byteLength": 144}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC2"},
            {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 3, "type": "VEC4"}]})");
    EXPECT_EQ(mesh.positions.at(0), glm::vec3(-1, 2, 3));
    EXPECT_EQ(mesh.colors.at(0), glm::vec4(1, 0, 0, 1));
    EXPECT_EQ(mesh.uvs[3].at(0), glm::vec2(0.25F, 0.75F));
    EXPECT_EQ(mesh.tangents.at(0), glm::vec4(-1, 0, 0, -1));
    EXPECT_EQ(frontOf(mesh), glm::vec3(0, 0, 1));
}

TEST_F(MeshFile, Fbx6LoadsInMetresFromTextAndFromBinary) {
    for (const std::string& bytes : {oldFbx, oldBinaryFbx}) {
        const Mesh mesh = load("a.fbx", bytes);
        EXPECT_LT(glm::distance(mesh.bounds.minimum, glm::vec3(-3, 0, 0)), 1e-5F);
        EXPECT_LT(glm::distance(mesh.bounds.maximum, glm::vec3(-1, 3, 0)), 1e-5F);
        EXPECT_GT(frontOf(mesh).z, 0.999F);
    }
    EXPECT_EQ(load("a.fbx", oldFbx).uvs[0].at(1), glm::vec2(1, 0));
}

TEST_F(MeshFile, TheFilesUnitAndUpAxisAndTheImportScaleCount) {
    std::string upright = oldFbx;
    upright.insert(upright.find("    Model:"), R"(GlobalSettings: { Properties60: {
        Property: "UpAxis", "int", "",2
        Property: "UnitScaleFactor", "double", "",10 } })");
    EXPECT_NEAR(load("a.fbx", upright).bounds.minimum.z, -30, 1e-4);
    folder.write("a.fbx.meta", "ModelImporter:\n  meshes: {globalScale: 2, useFileScale: 1}\n");
    EXPECT_NEAR(load("a.fbx", oldFbx).bounds.maximum.y, 6, 1e-4);
    folder.write("a.fbx.meta", "ModelImporter:\n  meshes: {globalScale: 0.5, useFileScale: 0}\n");
    EXPECT_NEAR(load("a.fbx", oldFbx).bounds.maximum.y, 150, 1e-4);
}

TEST_F(MeshFile, BadFilesGetTheirCause) {
    const auto refusal = [this](const char* name, std::string_view bytes) {
        const Result<Mesh> mesh = assets::loadMesh(folder.write(name, bytes));
        return mesh ? "loaded" : mesh.error().message;
    };
    EXPECT_THAT(refusal("a.fbx", "version https://git-lfs.github.com/spec/v1\n"), HasSubstr("git lfs pull"));
    EXPECT_THAT(refusal("a.fbx", oldFbx.substr(0, 400)), HasSubstr("cut short"));
    EXPECT_THAT(refusal("a.gltf", "{\"asset\": "), HasSubstr("damaged"));
    EXPECT_THAT(refusal("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), HasSubstr("damaged"));
    EXPECT_THAT(refusal("a.blend", "BLENDER"), HasSubstr("FBX, OBJ or glTF"));
    for (std::size_t length = 1; length < oldBinaryFbx.size(); length += 7) {
        EXPECT_NE(refusal("a.fbx", oldBinaryFbx.substr(0, length)), "loaded") << length;
    }
}

} // namespace
} // namespace penumbra::test
