// cldeck-cli export: writes a stand-alone host program, or a job for Slurm.
#include "core/workflows/export.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/strings.h"

namespace cldeck::cli {
namespace {

class ExportCommand : public Reporting<workflows::ExportReport, ProjectCommand> {
public:
    explicit ExportCommand(CLI::App& parent) : Reporting(parent, "export", "Write a stand-alone host program")
    {
        runsNoKernel();
        app()
            .add_option("--to", m_form, "C++ with CLHPP and CMake, PyOpenCL, or a job for Slurm")
            ->required()
            ->check(CLI::IsMember({"cpp", "python", "sbatch"}));
        addPartsOption(app(), m_parts);
        app().add_option("-o,--output", m_folder, "A new folder")->required()->type_name("DIR");
        addKernelOption("Run only this kernel");
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_folder, OutputPath::Kind::Export}}}; }

    Result<workflows::ExportReport> perform() override
    {
        CLDECK_TRY(auto input, m_form == "sbatch" ? open() : openOnDevice());
        workflows::ExportRequest request{std::move(input), m_form == "cpp" ? HostLanguage::Cpp : HostLanguage::Python,
                                         m_folder, isForced()};
        if (m_form == "sbatch") {
            CLDECK_TRY(const workflows::DeviceName name, resolve(deviceText()));
            request.form = jobFor(name, m_parts);
        }
        return workflows::exportProject(request, supervision());
    }

    void print(const workflows::ExportReport& report) override
    {
        if (report.verdict.ok())
            console().print("Wrote " + join(report.files, ", ") + " to " + m_folder + "\n");
    }

    std::string m_form;
    std::string m_folder;
    std::uint64_t m_parts = 0;
};

} // namespace

void addExportCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<ExportCommand>(app));
}

} // namespace cldeck::cli
