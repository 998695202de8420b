#include "core/remote/target.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {

const std::vector<TargetField>& targetFields()
{
    using enum TargetField::Scope;
    static const std::vector<TargetField> fields = {
        {"host", &Target::host, Ssh, Message::tr("Host"), "user@login.example.org"},
        {"ssh-options", &Target::sshOptions, Ssh, Message::tr("Options for ssh"), "-p 2222 -J gateway"},
        {"serial", &Target::serial, Android, Message::tr("Serial number"), "emulator-5554"},
        {"partition", &Target::partition, Slurm, Message::tr("Partition"), "gpu"},
        {"account", &Target::account, Slurm, Message::tr("Account"), ""},
        {"gpus", &Target::gpus, Slurm, Message::tr("GPUs"), "1"},
        {"cpus", &Target::cpus, Slurm, Message::tr("CPUs"), "4"},
        {"time", &Target::time, Slurm, Message::tr("Time limit"), "1:00:00"},
        {"slurm-options", &Target::slurmOptions, Slurm, Message::tr("Options for Slurm"), "--mem=16G --qos=debug"},
        {"idle", &Target::idle, Slurm, Message::tr("Release when idle, in seconds"), "300"},
        {"setup", &Target::setup, Any, Message::tr("Set-up lines"), "module load cuda"},
        {"wrapper", &Target::wrapper, Any, Message::tr("Wrapper"), "apptainer exec --nv image.sif"},
        {"scratch", &Target::scratch, Any, Message::tr("Scratch folder"), "~/.cache/cldeck"},
        {"programs", &Target::programs, Any, Message::tr("Folder of cldeck on the target"), "~/cldeck/build/bin"},
    };
    return fields;
}

Result<> checkTarget(const Target& target)
{
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    if (trimmed(target.name).empty() || target.name == "local" || contains(target.name, "/") ||
        std::ranges::any_of(target.name, isControl))
        return badInput(Message::tr("A target needs a name that is not \"local\" and has no slash."));
    if (target.serial.empty() == (target.host.empty() && !target.slurm))
        return badInput(Message::tr("A target is a host, a Slurm cluster or a phone. Give one of them."));
    for (const TargetField& field : targetFields()) {
        if (field.member != &Target::setup && std::ranges::any_of(target.*field.member, isControl))
            return badInput(joined(field.label, ": ", Message::tr("It must be one line.")));
    }
    for (const std::string* words : {&target.sshOptions, &target.slurmOptions, &target.wrapper})
        CLDECK_CHECK(splitAsShell(*words));
    if (!target.idle.empty() && parseWhole<unsigned>(target.idle).value_or(0) == 0)
        return badInput(Message::tr("The idle time must be a number of seconds."));
    return {};
}

Message describeTarget(const Target& target)
{
    if (!target.serial.empty())
        return Message::verbatim("adb " + target.serial);
    if (!target.slurm)
        return Message::verbatim("ssh " + target.host);
    const Message cluster =
        target.host.empty() ? Message::tr("Slurm on this machine") : Message::tr("Slurm on %1").with(target.host);
    return joined(cluster, ", ", Message::verbatim(target.partition));
}

std::string shellWord(std::string_view text)
{
    return "'" + replaced(std::string(text), "'", "'\\''") + "'";
}

std::string shellWords(std::span<const std::string> words)
{
    std::string text;
    for (const std::string& word : words)
        text += (text.empty() ? "" : " ") + shellWord(word);
    return text;
}

std::vector<std::string> slurmArguments(const Target& target)
{
    std::vector<std::string> arguments = {"--nodes=1", "--ntasks=1"};
    for (const auto& [option, value] : {std::pair{"--partition=", &target.partition},
                                        {"--account=", &target.account},
                                        {"--gres=gpu:", &target.gpus},
                                        {"--cpus-per-task=", &target.cpus},
                                        {"--time=", &target.time}}) {
        if (!value->empty() && *value != "0")
            arguments.push_back(option + *value);
    }
    std::ranges::move(splitAsShell(target.slurmOptions).value_or(std::vector<std::string>()),
                      std::back_inserter(arguments));
    return arguments;
}

} // namespace cldeck
