#include "ui/editor/search_panel.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QDirIterator>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

SearchPanel::SearchPanel(Documents& documents)
    : m_documents(documents), m_wanted(filterEdit([] { return tr("Find in files"); })), m_summary(mutedLabel()),
      m_table(new Table(
          "searchMatches", [] { return tr("Matches"); }, [] { return QStringList{tr("Location"), tr("Line")}; }))
{
    m_wanted->setObjectName("searchText");
    m_summary->setObjectName("searchSummary");
    m_table->setRootIsDecorated(false);
    m_table->setHeaderHidden(true);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_wanted, 1);
    bar->addWidget(m_summary, 1);
    bar->addWidget(iconButton("window-close", [] { return tr("Close"); }, [this] { hide(); }));
    tightColumn(this)->addWidget(underBar(bar, m_table));
    const auto follow = [this](const QModelIndex& index) {
        (void)m_documents.reveal(m_matches.at(index.siblingAtColumn(0).data(Table::payloadRole).toULongLong()).place);
    };
    connect(m_table, &Table::clicked, this, follow);
    connect(m_table, &Table::activated, this, follow);
    connect(m_wanted, &QLineEdit::returnPressed, this, &SearchPanel::search);
    hide();
}

void SearchPanel::openForText(const fs::path& folder, const QString& suggestion)
{
    m_folder = folder;
    if (!suggestion.isEmpty() && !suggestion.contains('\n'))
        m_wanted->setText(suggestion);
    m_wanted->setToolTip(plainTip(qs(folder)));
    show();
    m_wanted->selectAll();
    m_wanted->setFocus();
}

void SearchPanel::showUses(const std::string& name, const std::vector<Location>& uses)
{
    m_task.cancel();
    m_wanted->setText(qs(name));
    m_folder = m_documents.currentPath().parent_path();
    std::map<std::string, std::string> texts;
    std::vector<Match> matches;
    for (const Location& use : uses) {
        if (!texts.contains(use.file))
            texts[use.file] = m_documents.textOf(use.file);
        matches.push_back({use, std::string(lineOf(texts[use.file], use.line))});
    }
    list(std::move(matches), true);
    show();
}

void SearchPanel::search()
{
    constexpr std::size_t mostMatches = 2000;
    const QString wanted = m_wanted->text();
    if (wanted.isEmpty())
        return;
    m_summary->setText(tr("Searching…"));
    const auto work = [wanted, folder = qs(m_folder), overlay = m_documents.overlay()](const Task::Context& context) {
        std::vector<Match> matches;
        // As in most editors, a capital letter makes the case count.
        const auto sensitivity = wanted == wanted.toLower() ? Qt::CaseInsensitive : Qt::CaseSensitive;
        for (QDirIterator files(folder, sourcePatterns().split(' '), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext() && matches.size() < mostMatches && !context.stop.stop_requested();) {
            const fs::path file = normalized(files.next().toStdString());
            const std::string text = overlay.contains(file)
                                         ? overlay.at(file)
                                         : readTextFile(file, sourceLimit, {}).value_or(DecodedText()).text;
            for (int number = 1; const std::string_view line : split(text, '\n')) {
                if (const auto at = qs(line).indexOf(wanted, 0, sensitivity); at >= 0 && matches.size() < mostMatches)
                    matches.push_back({{file, number, static_cast<int>(at) + 1}, std::string(line)});
                ++number;
            }
        }
        std::ranges::sort(matches, {}, [](const Match& match) { return std::tie(match.place.file, match.place.line); });
        return Result<std::vector<Match>>(std::move(matches));
    };
    m_task.start(work, [this](const Result<std::vector<Match>>& found) {
        list(found.value_or(std::vector<Match>()), found && found->size() < mostMatches);
    });
}

void SearchPanel::list(std::vector<Match> matches, bool isComplete)
{
    m_matches = std::move(matches);
    m_table->clearRows();
    for (qulonglong index = 0; const auto& [place, line] : m_matches) {
        const Table::Row row = {
            Table::cell(QString("%1:%2").arg(qs(fs::path(place.file).lexically_proximate(m_folder))).arg(place.line)),
            Table::cell(qs(abbreviated(trimmed(line), 300)))};
        row[0]->setData(index++, Table::payloadRole);
        row[0]->setForeground(colour(Role::Accent));
        row[1]->setFont(codeFont());
        m_table->items().appendRow(row);
    }
    m_table->fitColumns();
    const Message count = Message::tr("%1 {match|matches}", nullptr, std::ssize(m_matches));
    m_summary->setText(isComplete ? translated(count) : tr("The first %1 matches").arg(m_matches.size()));
}

void SearchPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        hide();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cldeck
