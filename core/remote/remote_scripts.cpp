#include "core/remote/remote_scripts.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/remote/link.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

// Nodes of several kinds share a home folder. Within its cache, each driver tells devices and its own versions apart.
constexpr const char* cacheScript = R"(
processor=$(grep -E '^(model name|flags|Features|CPU part)' /proc/cpuinfo | sort -u | cksum | cut -d' ' -f1)
export POCL_CACHE_DIR="${POCL_CACHE_DIR:-$scratch/cache}/pocl-$processor" CUDA_CACHE_PATH="${CUDA_CACHE_PATH:-$scratch/cache}/cuda-$processor"
)";

// Android has no ICD loader, and its vendors give their library several names.
constexpr const char* phoneScript = R"sh(
for folder in "${ANDROID_ROOT:-/system}/vendor" /vendor "${ANDROID_ROOT:-/system}"; do
    for name in libOpenCL.so libOpenCL-pixel.so libPVROCL.so egl/libGLES_mali.so; do
        [ -z "$library" ] && [ -f "$folder/lib64/$name" ] && library="$folder/lib64/$name"
    done
done
[ -n "$library" ] || { echo "This device has no libOpenCL.so in /vendor/lib64 or /system." >&2; exit 1; }
mkdir -p "$scratch/lib" && { [ "$scratch/lib/libOpenCL.so" -ef "$library" ] || ln -sf "$library" "$scratch/lib/libOpenCL.so"; }
export LD_LIBRARY_PATH="$scratch/lib:${library%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" OCL_ICD_VENDORS="$(readlink -f "$library")"
)sh";

/// The script gets its input as descriptor 8, so that no profile can read it.
std::string inLoginShell(const std::string& script)
{
    return "inner=" + shellWord(script) +
           "\nexec 8<&0 </dev/null\ncommand -v bash >/dev/null && exec bash -l -c \"$inner\"\nexec sh -l -c \"$inner\"";
}

} // namespace

std::string remotePath(const std::string& path)
{
    if (path.starts_with("~/"))
        return "\"$HOME\"/" + shellWord(path.substr(2));
    return path.starts_with('/') ? shellWord(path) : "\"$HOME\"/" + shellWord(path);
}

std::string scratchScript(const Target& target)
{
    const std::string usual = target.serial.empty() ? "~/.cache/cldeck" : "/data/local/tmp/cldeck";
    return "scratch=" + remotePath(target.scratch.empty() ? usual : target.scratch) +
           "\n(umask 077; mkdir -p \"$scratch\") || exit 1\n";
}

std::string preparedScript(const Target& target, const std::string& script)
{
    std::string rest = scratchScript(target) + (target.serial.empty() ? cacheScript : phoneScript) + script;
    if (trimmed(target.setup).empty())
        return rest;
    // `module` exists only in a login shell. Neither the profile nor the set-up lines may touch our streams.
    const std::string inner = fmt::format("eval {} </dev/null >&2 || exit {}\nexec <&8 8<&-\n{}",
                                          shellWord(target.setup), Link::setupFailed, rest);
    return inLoginShell(inner);
}

std::string wrapperWords(const Target& target)
{
    return shellWords(splitAsShell(target.wrapper).value_or(std::vector<std::string>()));
}

std::string receivingScript(const std::string& file, std::uint64_t bytes)
{
    return fmt::format(R"sh(file={0}; umask 077; mkdir -p "${{file%/*}}" && part=$(mktemp "$file.XXXXXX") || exit 1
trap 'rm -f "$part"' EXIT
{1}
head -c {2} >"$part" && [ "$(wc -c <"$part")" -eq {2} ] && chmod u+x "$part" && mv -f "$part" "$file")sh",
                       file, Link::ready(), bytes);
}

std::string servingScript(const Target& target, const std::string& program, std::span<const std::string> arguments)
{
    // The mark is printed inside the wrapper, since the wrapper may print a banner of its own.
    return fmt::format(R"(work=$(mktemp -d "$scratch/work-XXXXXX") || exit 1
{} sh -c {} sh {} --serve "$work" {}
status=$?
rm -rf "$work"
exit "$status")",
                       wrapperWords(target), shellWord(Link::ready() + "; exec \"$@\""), program,
                       shellWords(arguments));
}

std::string slurmScript(const Target& target, const std::string& script)
{
    // A profile may set PATH anew. On this machine, the user's present PATH is that of a login already, and comes
    // first. Set-up lines that are meant for compute nodes may fail here. The variables would narrow what Slurm lists
    // or cancels.
    const std::string inner = fmt::format(
        "PATH={}\neval {} </dev/null >&2\nset +eu\nunset $(env | sed -nE 's/^(S(QUEUE|CANCEL|INFO)_[A-Z0-9_]*)=.*/\\1/p') CLDECK_PATH\nexec <&8 8<&-\n{}",
        target.host.empty() ? "$CLDECK_PATH:$PATH" : "$PATH:$CLDECK_PATH", shellWord(target.setup), script);
    return "export CLDECK_PATH=\"$PATH\"\n" + inLoginShell(inner);
}

} // namespace cldeck
