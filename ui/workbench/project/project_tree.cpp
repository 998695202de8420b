#include "ui/workbench/project/project_tree.h"

#include "core/base/lookup.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScrollBar>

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
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    connect(this, &QTreeWidget::itemClicked, this, &ProjectTree::follow);
    connect(this, &QTreeWidget::itemActivated, this, &ProjectTree::follow);
    connect(&state, &ProjectState::restructured, this, &ProjectTree::rebuild, Qt::QueuedConnection);
    connect(&builder, &ProjectBuilder::buildChanged, this, &ProjectTree::rebuild, Qt::QueuedConnection);
    onLanguage(this, [this] { rebuild(); });
}

void ProjectTree::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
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
        const QIcon picture = themeIcon(icon);
        for (const auto& name : names) {
            auto* item = new QTreeWidgetItem(heading, {qs(name)});
            item->setIcon(0, picture);
            item->setToolTip(0, plainTip(qs(name)));
            item->setData(0, Qt::UserRole, static_cast<int>(branch));
            if (branch == Branch::Kernel && name == m_state.currentKernel())
                setCurrentItem(item);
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
    addBranch(tr("Sources"), Branch::Source, "view-list-text", project.sources);
    addBranch(tr("Linked sources"), Branch::Source, "view-list-text", project.link);
    addBranch(tr("Kernels"), Branch::Kernel, "code-function", kernels);
    addBranch(tr("Headers"), Branch::Header, "view-list-text", headers);
    addBranch(tr("Variables"), Branch::Variable, "code-variable", namesOf(project.variables));
    expandAll();
    verticalScrollBar()->setValue(scrolled);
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
        // Sources are joined in this order, so one may rely on those above it.
        const auto& sources = m_state.project().sources;
        const auto place = static_cast<std::size_t>(std::ranges::find(sources, name) - sources.begin());
        for (const auto& [text, other] : {std::pair{tr("Move Up"), place - 1}, {tr("Move Down"), place + 1}}) {
            const auto swap = [place, to = other](Project& project) {
                std::swap(project.sources[place], project.sources[to]);
            };
            menu.addAction(text, this, [this, swap] { m_state.edit(swap); })
                ->setEnabled(std::max(place, other) < sources.size());
        }
        QAction* remove = menu.addAction(tr("Remove from the Project"), this, [this, name] {
            m_state.edit([&name](Project& project) {
                std::erase(project.sources, name);
                const auto unit = std::ranges::find(project.link, name) - project.link.begin() + 1;
                if (std::erase(project.link, name) > 0 && unit < std::ssize(project.apart))
                    project.apart.erase(project.apart.begin() + unit);
            });
        });
        remove->setEnabled(std::ranges::any_of(m_state.project().sources,
                                               [&name](const std::string& other) { return other != name; }));
    }
    menu.exec(event->globalPos());
}

} // namespace cldeck
