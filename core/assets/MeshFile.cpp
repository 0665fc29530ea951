#include "assets/MeshFile.h"

#include "assets/AssetBytes.h"
#include "assets/Files.h"
#include "assets/MetaFile.h"
#include "assets/OldFbx.h"
#include "base/Text.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace penumbra::assets {
namespace {

/// Unity's default for meshes that come without normals.
constexpr float smoothingAngle = 60;

glm::vec3 vectorOf(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

glm::mat4 matrixOf(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 otherwise) {
    const float length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : otherwise;
}

/// One use of a mesh by a node.
struct Part {
    const aiMesh* mesh = nullptr;
    glm::mat4 matrix{1};
};

void collectParts(const aiScene& scene, const aiNode& node, const glm::mat4& parent, std::vector<Part>& parts) {
    const glm::mat4 matrix = parent * matrixOf(node.mTransformation);
    for (unsigned i = 0; i < node.mNumMeshes; ++i) {
        if (const aiMesh* mesh = scene.mMeshes[node.mMeshes[i]]; mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) {
            parts.push_back({mesh, matrix});
        }
    }
    for (unsigned i = 0; i < node.mNumChildren; ++i) {
        collectParts(scene, *node.mChildren[i], matrix, parts);
    }
}

/// The files are right-handed. Unity mirrors X, and stands an FBX file up whose up axis is Z.
glm::mat4 fileToUnity(const aiScene& scene, const std::string& path) {
    const ModelImport import = modelImportOf(path);
    float scale = import.scale;
    float centimetresPerUnit = 0;
    int upAxis = 1;
    if (scene.mMetaData && endsWithIgnoringCase(path, ".fbx")) {
        scene.mMetaData->Get("UnitScaleFactor", centimetresPerUnit);
        scene.mMetaData->Get("UpAxis", upAxis);
    }
    // Later versions of Assimp put unit and axes into the root's matrix.
    const bool converted = !scene.mRootNode->mTransformation.IsIdentity();
    if (centimetresPerUnit > 0) {
        scale *= (import.usesFileScale ? centimetresPerUnit / 100 : 1) / (converted ? centimetresPerUnit : 1);
    }
    const glm::mat3 axes =
        upAxis == 2 && !converted ? glm::mat3(-1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1);
    return {axes * scale};
}

/// Fills an attribute up with `otherwise` for parts that lack it, unless all do.
template <typename T, typename Read>
void appendAttribute(std::vector<T>& all, std::size_t first, const aiMesh& part, bool present, T otherwise,
                     const Read& read) {
    if (present) {
        all.resize(first, otherwise);
        for (unsigned i = 0; i < part.mNumVertices; ++i) {
            all.push_back(read(i));
        }
    } else if (!all.empty()) {
        all.resize(first + part.mNumVertices, otherwise);
    }
}

void appendPart(Mesh& mesh, const Part& part, bool withTangents) {
    const aiMesh& from = *part.mesh;
    const std::size_t first = mesh.positions.size();
    const glm::mat3 linear(part.matrix);
    const glm::mat3 normalMatrix = glm::transpose(glm::inverse(linear));
    appendAttribute(mesh.positions, first, from, true, glm::vec3(0),
                    [&](unsigned i) { return glm::vec3(part.matrix * glm::vec4(vectorOf(from.mVertices[i]), 1)); });
    appendAttribute(mesh.normals, first, from, from.HasNormals(), glm::vec3(0, 0, 1),
                    [&](unsigned i) { return unitOr(normalMatrix * vectorOf(from.mNormals[i]), {0, 0, 1}); });
    appendAttribute(mesh.tangents, first, from, withTangents, glm::vec4(1, 0, 0, 1), [&](unsigned i) {
        const glm::vec3 tangent = unitOr(linear * vectorOf(from.mTangents[i]), {1, 0, 0});
        const float side =
            glm::dot(glm::cross(mesh.normals[first + i], tangent), linear * vectorOf(from.mBitangents[i]));
        return glm::vec4(tangent, side > 0 ? 1 : -1);
    });
    appendAttribute(mesh.colors, first, from, from.HasVertexColors(0), glm::vec4(1), [&](unsigned i) {
        const aiColor4D& color = from.mColors[0][i];
        return glm::vec4(color.r, color.g, color.b, color.a);
    });
    for (unsigned set = 0; set < mesh.uvs.size(); ++set) {
        appendAttribute(mesh.uvs.at(set), first, from, from.HasTextureCoords(set), glm::vec2(0),
                        [&](unsigned i) { return glm::vec2(vectorOf(from.mTextureCoords[set][i])); });
    }
    // A mirroring matrix, such as the change of handedness, turns faces inside out.
    const std::array corners = glm::determinant(linear) < 0 ? std::array{0, 2, 1} : std::array{0, 1, 2};
    for (unsigned i = 0; i < from.mNumFaces; ++i) {
        if (const aiFace& face = from.mFaces[i]; face.mNumIndices == corners.size()) {
            for (const int corner : corners) {
                mesh.indices.push_back(static_cast<std::uint32_t>(first) + face.mIndices[corner]);
            }
        }
    }
}

Mesh joined(std::vector<Part> parts) {
    std::ranges::stable_sort(parts, {}, [](const Part& part) { return part.mesh->mMaterialIndex; });
    const bool withTangents = std::ranges::all_of(
        parts, [](const Part& part) { return part.mesh->HasNormals() && part.mesh->HasTangentsAndBitangents(); });
    Mesh mesh;
    std::optional<unsigned> material;
    for (const Part& part : parts) {
        if (std::exchange(material, part.mesh->mMaterialIndex) != part.mesh->mMaterialIndex) {
            mesh.subMeshes.push_back({static_cast<std::uint32_t>(mesh.indices.size()), 0});
        }
        appendPart(mesh, part, withTangents);
        mesh.subMeshes.back().indexCount =
            static_cast<std::uint32_t>(mesh.indices.size()) - mesh.subMeshes.back().firstIndex;
    }
    completeMesh(mesh);
    return mesh;
}

} // namespace

Result<Mesh> loadMesh(const std::string& path) {
    const Result<std::string> bytes = readAsset(path);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (kindOf(path) != FileKind::Mesh) {
        return fail(fmt::format("'{}' is not an FBX, OBJ or glTF file; export the mesh as one of those", path));
    }
    const Result<std::optional<std::string>> upgraded = upgradedFbx(*bytes);
    if (!upgraded) {
        return fail(damaged(path, "mesh", upgraded.error().message));
    }
    const std::string_view content = withoutByteOrderMark(*upgraded ? **upgraded : *bytes);
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, smoothingAngle);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_TEXTURES, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    constexpr unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                               aiProcess_JoinIdenticalVertices;
    const std::string format = toLower(path.substr(path.rfind('.') + 1));
    // A glTF file may refer to buffers beside it, so Assimp opens that by its path.
    const aiScene* scene = format.starts_with("gl") && !isBuiltIn(path)
                               ? importer.ReadFile(path, steps)
                               : importer.ReadFileFromMemory(content.data(), content.size(), steps, format.c_str());
    if (!scene || !scene->mRootNode) {
        return fail(damaged(path, "mesh", importer.GetErrorString()));
    }
    std::vector<Part> parts;
    collectParts(*scene, *scene->mRootNode, fileToUnity(*scene, path), parts);
    std::size_t vertices = 0;
    for (const Part& part : parts) {
        vertices += part.mesh->mNumVertices;
    }
    if (vertices == 0) {
        return fail(
            fmt::format("'{}' holds no triangles, perhaps only an animation; choose the model's own file", path));
    }
    if (vertices > limits::meshVertices) {
        return fail(fmt::format("'{}' has {} vertices, and the limit is {}; simplify it", path, vertices,
                                limits::meshVertices));
    }
    return joined(std::move(parts));
}

} // namespace penumbra::assets
