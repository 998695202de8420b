#include "core/project/output_rule.h"

#include "core/base/digest.h"
#include "core/base/lookup.h"
#include "core/base/mapped_file.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/project_bundle.h"
#include "core/trace/format/format.h"

namespace cldeck {
namespace {

constexpr std::string_view checksumOpening = "/* cldeck checksum ";
constexpr const char* manifestName = ".cldeck-export";
constexpr std::size_t sniffedBytes = 65536;

bool hasSourceName(const fs::path& file)
{
    constexpr std::array extensions = {".cl", ".clcpp", ".ocl", ".c",  ".cc", ".cpp", ".cxx",
                                       ".hh", ".hxx",   ".inl", ".cu", ".py", ".sh",  ".cmake"};
    return isHeaderFile(file) || holds(extensions, lowercase(file.extension().string())) ||
           holds(std::array{"CMakeLists.txt", "Makefile", "makefile", "GNUmakefile", "meson.build"},
                 file.filename().string());
}

/// Whether some line starts like C source. HTML reports and patches quote such lines, but do not count as sources.
bool readsAsSource(std::string_view bytes)
{
    constexpr std::array starts = {
        "kernel void", "__kernel", "kernel __attribute__", "#include", "#define ", "#pragma ", "#ifndef ", "#ifdef ",
        "typedef ",    "inline ",  "static inline "};
    std::string_view head = bytes.substr(0, sniffedBytes);
    head.remove_prefix(head.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (head.find('\0') != std::string_view::npos || head.starts_with("<") || head.starts_with("--- "))
        return false;
    return std::ranges::any_of(split(head, '\n'), [&starts](std::string_view line) {
        return std::ranges::any_of(starts, [line](const char* start) { return trimmed(line).starts_with(start); });
    });
}

auto refuseEdited(const fs::path& file)
{
    return badInput(Message::tr("%1 has been edited since it was exported.").with(file.string()));
}

Result<> checkNotAnInput(const fs::path& file, const std::vector<fs::path>& inputs)
{
    std::error_code missing;
    if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(file, input, missing); }))
        return badInput(Message::tr("%1 is one of the inputs.").with(file.string()));
    return {};
}

fs::path checksumFileOf(const fs::path& written, const char* kind = "exports")
{
    std::error_code ignored;
    return userDataFolder() / kind / digestOf(fs::weakly_canonical(normalized(written), ignored).native());
}

/// Recognises a compiler's output by its extension, or else by the checksum that storeOutput() has kept of it.
bool isCompilerOutput(const fs::path& file, const std::string& checksum)
{
    constexpr std::array extensions = {".bin", ".spv",   ".spvasm", ".bc",  ".ll", ".ir",
                                       ".ptx", ".cubin", ".s",      ".asm", ".o",  ".i"};
    return holds(extensions, file.extension().string()) || readFile(checksumFileOf(file, "builds"), 1024) == checksum;
}

Result<> checkOutputFile(const OutputPath& output, const std::vector<fs::path>& inputs)
{
    const fs::path& file = output.path;
    if (!isFile(file))
        return {};
    CLDECK_CHECK(checkNotAnInput(file, inputs));
    const auto mapped = MappedFile::open(file);
    const std::string_view bytes = mapped ? mapped->bytes() : "";
    if (mapped && bytes.empty())
        return {};
    if (output.kind == OutputPath::Kind::Trace)
        return trace::hasMagic(bytes) ? Result<>() : badInput(Message::tr("%1 is not a trace.").with(file.string()));
    if (trace::hasMagic(bytes))
        return badInput(Message::tr("%1 is a trace.").with(file.string()));

    std::error_code ignored;
    const fs::path real = fs::canonical(file, ignored);
    const bool small = bytes.size() <= sourceLimit;
    if (isProjectFile(file) || isProjectFile(real) || (small && contains(bytes, "\"sources\"") && parseProject(bytes)))
        return badInput(Message::tr("%1 is a project.").with(file.string()));
    if (const auto checksum = small ? bytes.rfind(checksumOpening) : std::string_view::npos;
        checksum != std::string_view::npos)
        return withChecksum(std::string(bytes.substr(0, checksum))) == bytes ? Result<>() : refuseEdited(file);
    if (const auto checksum = readFile(checksumFileOf(file), 1024); checksum && *checksum != digestOf(bytes))
        return refuseEdited(file);
    if (hasSourceName(file) || hasSourceName(real) || readsAsSource(bytes))
        return badInput(Message::tr("%1 is a source file.").with(file.string()));
    return {};
}

/// The checksums that each exported file may have. An interrupted export leaves two for some files.
using Manifest = std::map<std::string, std::vector<std::string>>;

Manifest readManifest(const fs::path& folder)
{
    Manifest manifest;
    const std::string text = readFile(folder / manifestName, sourceLimit).value_or("");
    for (const std::string_view line : split(text, '\n')) {
        if (const auto space = line.find(' '); space != std::string_view::npos)
            manifest[std::string(line.substr(space + 1))].emplace_back(line.substr(0, space));
    }
    return manifest;
}

std::string checksumOfFile(const fs::path& file)
{
    return MappedFile::open(file).map([](const MappedFile& mapped) { return digestOf(mapped.bytes()); }).value_or("");
}

/// A failure is ignored: without its checksum, the file counts as any other result.
void keepChecksum(const fs::path& file, const fs::path& place)
{
    std::error_code ignored;
    fs::create_directories(place.parent_path(), ignored);
    (void)writeFileAtomically(place, checksumOfFile(file));
}

Result<> checkOutputFolder(const OutputPath& output, const std::vector<fs::path>& inputs)
{
    const fs::path& folder = output.path;
    if (std::error_code ignored; !fs::exists(folder, ignored) || isEmptyFolder(folder))
        return {};
    const Manifest manifest = output.kind == OutputPath::Kind::Export ? readManifest(folder) : Manifest();
    if (manifest.empty())
        return badInput(Message::tr("%1 is not empty.").with(folder.string()));
    for (const auto& [name, checksums] : manifest) {
        CLDECK_CHECK(checkNotAnInput(folder / name, inputs));
        if (isFile(folder / name) && !holds(checksums, checksumOfFile(folder / name)))
            return refuseEdited(folder / name);
    }
    return {};
}

} // namespace

Result<> checkOutput(const OutputPath& output, const std::vector<fs::path>& inputs)
{
    return output.kind == OutputPath::Kind::File || output.kind == OutputPath::Kind::Trace
               ? checkOutputFile(output, inputs)
               : checkOutputFolder(output, inputs);
}

std::vector<fs::path> dataFilesOf(const Project& project)
{
    std::vector<fs::path> files;
    for (const Variable& variable : project.variables) {
        for (const Contents* contents : {&variable.contents, variable.expect ? &variable.expect->contents : nullptr}) {
            if (contents != nullptr && contents->kind == Contents::Kind::File)
                files.push_back(project.resolve(contents->text));
        }
    }
    return files;
}

std::vector<fs::path> inputsOf(const Project& project)
{
    // A bundling error is ignored here, since the workflow itself reports it.
    std::vector<fs::path> inputs = bundleProject(project, {}).map(&Bundle::paths).value_or(std::vector<fs::path>());
    inputs.push_back(project.file);
    for (const auto* paths : {&project.sources, &project.link}) {
        for (const std::string& path : *paths)
            inputs.push_back(project.resolve(path));
    }
    std::ranges::copy(dataFilesOf(project), std::back_inserter(inputs));
    return inputs;
}

std::string withChecksum(std::string text)
{
    if (!text.ends_with('\n'))
        text += '\n';
    const std::string checksum = digestOf(text);
    return text.append(checksumOpening).append(checksum).append(" */\n");
}

void rememberExport(const fs::path& file)
{
    keepChecksum(file, checksumFileOf(file));
}

void forgetExport(const fs::path& file)
{
    std::error_code ignored;
    fs::remove(checksumFileOf(file), ignored);
}

Result<std::vector<std::string>> writeExport(const fs::path& folder, const ExportedFiles& files, bool force)
{
    if (!force)
        CLDECK_CHECK(checkOutput({folder, OutputPath::Kind::Export}));
    const Manifest earlier = readManifest(folder);
    std::vector<std::string> lines;
    for (const auto& [name, checksums] : earlier) {
        if (const std::string checksum = checksumOfFile(folder / name); holds(checksums, checksum))
            lines.push_back(join({checksum, name}, " "));
    }
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) {
        if (!force && isFile(folder / name) && !earlier.contains(name))
            return badInput(Message::tr("%1 is not from an earlier export.").with((folder / name).string()));
        if (const std::string line = join({digestOf(bytes), name}, " "); !holds(lines, line))
            lines.push_back(line);
        names.push_back(name);
    }
    // The checksums are written first, so that an interrupted export can be repeated.
    std::error_code ignored; // If this fails, the write below reports the cause.
    fs::create_directories(folder, ignored);
    CLDECK_CHECK(writeFileAtomically(folder / manifestName, join(lines, "\n") + "\n"));
    for (const auto& [name, bytes] : files) {
        fs::create_directories((folder / name).parent_path(), ignored);
        CLDECK_CHECK(writeFileAtomically(folder / name, bytes));
    }
    return names;
}

Result<> storeOutput(const fs::path& file, const Result<CompilerOutput>& output, const std::vector<fs::path>& inputs)
{
    // Preprocessed text gets a checksum, or checkOutput() would take it for a source that no build may replace.
    if (output && output->ok) {
        CLDECK_CHECK(
            writeFileAtomically(file, readsAsSource(output->bytes) ? withChecksum(output->bytes) : output->bytes));
        if (isFile(file) && !isCompilerOutput(file, checksumOfFile(file)))
            keepChecksum(file, checksumFileOf(file, "builds"));
        return {};
    }
    std::error_code error;
    if (isFile(file) && isCompilerOutput(file, checksumOfFile(file)) && checkOutput({file}, inputs) &&
        !fs::remove(fs::canonical(file, error), error))
        return badInput(Message::tr("%1 is from an earlier build, and cannot be removed: %2.")
                            .with(file.string(), systemError(error.value())));
    return {};
}

std::string identityOf(const fs::path& file)
{
    std::error_code ignored;
    const std::string real = fs::weakly_canonical(normalized(file), ignored);
    return platform::isWindows ? lowercase(real) : real;
}

} // namespace cldeck
