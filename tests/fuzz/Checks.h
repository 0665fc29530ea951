#pragma once

#include "base/Diagnostic.h"

#include <string>
#include <string_view>

/// What must hold for any text at all. Each returns what is wrong, or nothing.
namespace penumbra::fuzz {

/// Each can be shown, and names its kind, its cause and its file.
std::string faultIn(const Diagnostics& diagnostics);

/// The ShaderLab parser alone.
std::string faultInParsing(std::string_view text);

/// Text becomes either errors or GLSL that glslang accepts. Text with no `Shader` in it is HLSL with no includes, whose
/// stages are the functions named vert, hull, domain, geom and frag: that is many times faster to try.
std::string faultInTranslating(std::string_view text);

/// The first line is a file's name, whose ending picks the reader: a material, a `.meta` file, a scene, a lesson or an
/// old FBX file. The rest is its content. It is refused with a reason, or else what is saved of it reads back the same.
std::string faultInReading(std::string_view nameAndContent);

} // namespace penumbra::fuzz
