#include "ui/workbench/project/project_tree.h"

#include "core/base/lookup.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace cldeck {
namespace {

enum class Branch : std::uint8_t { Heading, Source, Header, Kernel, Variable };

Branch branchOf(const QTreeWidgetItem* item)
{
    return item != nullptr ? static_cast<Branch>(item->data(0, Qt::UserRole).toInt()) : Branch::Heading;
}

} // namespace

ProjectTree::ProjectTree(ProjectState& state, ProjectBuilder& builder) : m_state(state), m_builder(builder)
{
    setObjectName("projectTree");
    setLiveName(this, [] { return tr("Project"); });
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(10);
    setFrameShape(QFrame::NoFrame);
    connect(this, &QTreeWidget::itemClicked, this, &ProjectTree::follow);
    connect(this, &QTreeWidget::itemActivated, this, &ProjectTree::follow);
    connect(&state, &ProjectState::changed, this, &ProjectTree::rebuild, Qt::QueuedConnection);
    connect(&builder, &ProjectBuilder::buildChanged, this, &ProjectTree::rebuild, Qt::QueuedConnection);
    onLanguage(this, [this] { rebuild(); });
}

void ProjectTree::rebuild()
{
    clear();
    const auto addBranch = [this](const QString& title, Branch branch, const char* icon,
                                  const std::vector<std::string>& names) {
        if (names.empty())
            return;
        auto* heading = new QTreeWidgetItem(this, {title});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        for (const auto& name : names) {
            auto* item = new QTreeWidgetItem(heading, {qs(name)});
            item->setIcon(0, themeIcon(icon));
            item->setToolTip(0, plainTip(qs(name)));
            item->setData(0, Qt::UserRole, static_cast<int>(branch));
        }
    };
    const Project& project = m_state.project();
    std::vector<std::string> headers;
    if (const Build* build = m_builder.lastBuild().get()) {
        for (const SourceFile& file : build->bundle.files) {
            if (!file.bundledName.empty())
                headers.push_back(project.relative(file.path));
        }
    }
    std::vector<std::string> kernels;
    for (const Guess& guess : m_state.guesses())
        kernels.push_back(guess.launch.kernel);
    addBranch(tr("Sources"), Branch::Source, "text-x-csrc", project.sources);
    addBranch(tr("Linked sources"), Branch::Source, "text-x-csrc", project.link);
    addBranch(tr("Headers"), Branch::Header, "text-x-chdr", headers);
    addBranch(tr("Kernels"), Branch::Kernel, "code-function", kernels);
    addBranch(tr("Variables"), Branch::Variable, "code-variable", namesOf(project.variables));
    expandAll();
}

void ProjectTree::follow(const QTreeWidgetItem* item)
{
    const Branch branch = branchOf(item);
    const std::string name = item->text(0).toStdString();
    if (branch == Branch::Source || branch == Branch::Header) {
        emit locationWanted({m_state.project().resolve(name)});
    } else if (branch == Branch::Variable) {
        emit variableWanted(item->text(0));
    } else if (branch == Branch::Kernel) {
        emit kernelWanted(name);
    }
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addActions(actions());
    if (branchOf(currentItem()) == Branch::Source) {
        const std::string name = currentItem()->text(0).toStdString();
        QAction* remove = menu.addAction(tr("Remove from the Project"), this, [this, name] {
            m_state.edit([&name](Project& project) {
                std::erase(project.sources, name);
                std::erase(project.link, name);
            });
        });
        remove->setEnabled(std::ranges::any_of(m_state.project().sources,
                                               [&name](const std::string& other) { return other != name; }));
    }
    menu.exec(event->globalPos());
}

} // namespace cldeck
