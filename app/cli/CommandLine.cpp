#include "cli/CommandLine.h"

#include "assets/Files.h"
#include "base/Text.h"
#include "cli/Options.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

namespace penumbra::cli {
namespace {

using Command = ExitStatus (*)(const Options&, Console);

/// Two whole numbers from `least` up to the largest picture side.
std::pair<int, int> pairOf(const std::string& text, char separator, int least, std::string_view option,
                           std::string_view example) {
    std::vector<int> numbers;
    const std::string lower = toLower(text);
    const std::vector<std::string_view> parts = split(lower, separator);
    for (const std::string_view part : parts) {
        const double number = parseNumber(trimmed(part)).value_or(-1);
        if (number >= least && number <= limits::pictureSide && number == std::floor(number)) {
            numbers.push_back(static_cast<int>(number));
        }
    }
    if (parts.size() != 2 || numbers.size() != 2) {
        throw CannotRun{fmt::format("{} takes two whole numbers from {} to {}, as in {}; got '{}'", option, least,
                                    limits::pictureSide, example, text)};
    }
    return {numbers[0], numbers[1]};
}

double numberOf(const std::string& text, std::string_view option) {
    const std::optional<double> number = parseNumber(text);
    if (!number) {
        throw CannotRun{fmt::format("{} takes a number; got '{}'", option, text)};
    }
    return *number;
}

CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& form, const std::string& help,
                     const std::function<void(const std::string&)>& take) {
    return command.add_option(name, help)->type_name(form)->each(take);
}

CLI::Option* repeatable(CLI::Option* option) {
    return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addIncludeOption(CLI::App& command, Options& options) {
    repeatable(addText(command, "-I", "DIR", "Also look for includes in this folder", [&](const std::string& folder) {
        if (!assets::isFolder(folder)) {
            throw CannotRun{fmt::format("-I: there is no folder '{}'", folder)};
        }
        options.includeFolders.push_back(assets::absolutePath(folder));
    }));
}

void addSharedOptions(CLI::App& command, Options& options) {
    addText(command, "--size", "WxH", "The picture's size; 1280x720 by default", [&](const std::string& text) {
        std::tie(options.size.width, options.size.height) = pairOf(text, 'x', 1, "--size", "1280x720");
    });
    addText(command, "--time", "SECONDS", "The time on the scene's clock; 0 by default",
            [&](const std::string& text) { options.time = numberOf(text, "--time"); });
    command
        .add_option("--scene", options.scene,
                    "Where to show a shader: studio, flat, card, ground, sky, effect, or a scene file")
        ->type_name("NAME|FILE");
    command.add_option("--mesh", options.mesh, "What to show it on: a primitive or a mesh file")
        ->type_name("NAME|FILE");
    repeatable(addText(command, "--set", "NAME=VALUE", "A number, numbers with commas, or an image path",
                       [&](const std::string& text) {
                           const std::size_t equals = text.find('=');
                           if (equals == 0 || equals == std::string::npos) {
                               throw CannotRun{
                                   fmt::format("--set takes NAME=VALUE, as in _Color=1,0,0,1; got '{}'", text)};
                           }
                           options.assignments.emplace_back(text.substr(0, equals), text.substr(equals + 1));
                       }));
    repeatable(addText(command, "--keyword", "K", "Switch a shader keyword on",
                       [&](const std::string& keyword) { options.keywords.push_back(keyword); }));
    addIncludeOption(command, options);
    addText(command, "--format", "text|json", "JSON goes to standard output alone", [&](const std::string& text) {
        if (text != "text" && text != "json") {
            throw CannotRun{fmt::format("--format takes text or json; got '{}'", text)};
        }
        options.format = text == "json" ? Format::Json : Format::Text;
    });
}

void addCommands(CLI::App& program, Options& options, Command& chosen) {
    const auto add = [&](const std::string& name, const std::string& help, Command command) -> CLI::App& {
        CLI::App& added = *program.add_subcommand(name, help)->callback([&chosen, command] { chosen = command; });
        if (command == check) {
            added.add_option("PATH", options.paths, "Shaders, materials, scenes, or folders to search for shaders")
                ->required();
        } else {
            addText(added, "FILE", "", "A .shader, .mat or .scene.json", [&](const std::string& path) {
                options.paths = {path};
            })->required();
        }
        addSharedOptions(added, options);
        return added;
    };
    const auto addFrames = [&](CLI::App& command, const std::string& help) {
        command.add_option("--frames", options.frames, help)
            ->type_name("N")
            ->check(CLI::Range(1, 1'000'000).description(""));
    };

    add("check", "Compile and link", check)
        .add_flag("--all-variants", options.allVariants, "Try every variant of every pass");

    CLI::App& renderCommand = add("render", "Save a picture, a sequence or a video", render);
    renderCommand.add_option("-o,--output", options.output, "A .png or other image; with --frames also .mp4 or .gif")
        ->type_name("OUT")
        ->required();
    addFrames(renderCommand, "How many frames to draw, from --time on");
    addText(renderCommand, "--fps", "F", "Frames a second; 30 by default", [&](const std::string& text) {
        options.framesPerSecond = numberOf(text, "--fps");
        if (options.framesPerSecond <= 0) {
            throw CannotRun{"--fps must be above 0"};
        }
    });
    renderCommand.add_flag("--transparent", options.transparent,
                           "Leave out the sky, background and backdrops, and keep alpha");

    const auto addPixel = [&](CLI::App& command) {
        addText(command, "--pixel", "X,Y", "0,0 is the top left", [&](const std::string& text) {
            std::tie(options.pixel.x, options.pixel.y) = pairOf(text, ',', 0, "--pixel", "10,20");
        })->required();
    };
    CLI::App& probeCommand = add("probe", "Print one pixel's unclamped RGBA, or any value in the code there", probe);
    addPixel(probeCommand);
    const auto addCount = [&](const std::string& name, int& count, const std::string& help) {
        return probeCommand.add_option(name, count, help)
            ->type_name("N")
            ->check(CLI::Range(1, 100'000'000).description(""));
    };
    CLI::Option* line = addCount("--line", options.probe.line, "The line at which to take --expr");
    line->needs(probeCommand.add_option("--expr", options.probe.expression, "A variable or an expression")
                    ->type_name("TEXT")
                    ->needs(line));
    addCount("--column", options.probe.column, "Where it starts, if the line has it more than once")->needs(line);
    addCount("--visit", options.probe.visit, "Which time that the line runs, from 1; the last by default")->needs(line);
    probeCommand.add_option("--in", options.probe.path, "The shader or include that has the line")
        ->type_name("FILE")
        ->needs(line);
    addPixel(add("explain", "Say why one pixel looks as it does", explain));

    add("translate", "Print the GLSL of a pass and variant", translate)
        .add_option("--pass", options.pass, "Its number from 0, its name or its LightMode; the first by default");
    addFrames(add("profile", "Time a frame and each of its steps", profile), "How many frames to time; 20 by default");

    program.add_subcommand("lesson", "List a lesson's steps, and find faults in them")
        ->callback([&chosen] { chosen = lesson; })
        ->add_option("FOLDER", options.paths, "The folder that has the lesson.md")
        ->expected(1)
        ->required();
}

app::LaunchOptions launchOptionsOf(const CLI::App& program, const Options& options) {
    app::LaunchOptions launch{.includeFolders = options.includeFolders};
    for (const std::string& path : options.paths) {
        if (assets::stampOf(path) == assets::FileStamp{}) {
            std::vector<std::string_view> commands;
            for (const CLI::App* command : program.get_subcommands({})) {
                commands.push_back(command->get_name());
            }
            throw CannotRun{fmt::format("there is no file or command '{}'{}", path, didYouMean(path, commands))};
        }
        launch.files.push_back(assets::absolutePath(path));
    }
    return launch;
}

} // namespace

std::variant<ExitStatus, app::LaunchOptions> run(std::vector<std::string> arguments, Console console) {
    Options options;
    Command command = nullptr;
    CLI::App program("A playground for Unity shaders. Without a command, it opens the files in a window.", "penumbra");
    program.set_version_flag("--version", "Penumbra " PENUMBRA_VERSION);
    program.require_subcommand(0, 1);
    program.add_option("FILE", options.paths, "Shaders, materials and scenes to open");
    addIncludeOption(program, options);
    addCommands(program, options, command);

    const auto cannotRun = [&](std::string_view message) {
        console.errors << "penumbra: " << message << '\n';
        return ExitStatus::CannotRun;
    };
    try {
        std::ranges::reverse(arguments);
        program.parse(arguments);
        if (command) {
            return command(options, console);
        }
        return launchOptionsOf(program, options);
    } catch (const CLI::Success& request) {
        program.exit(request, console.out, console.errors);
        return ExitStatus::Fine;
    } catch (const CLI::ParseError& error) {
        return cannotRun(fmt::format("{}; see --help", error.what()));
    } catch (const CannotRun& reason) {
        return cannotRun(reason.message);
    } catch (const std::bad_alloc&) {
        return cannotRun("out of memory");
    }
}

} // namespace penumbra::cli
