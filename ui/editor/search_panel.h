// Places in several files, below the editor: the uses of a name, or the matches of a text.
#pragma once

#include "ui/shell/documents.h"
#include "ui/widgets/task.h"

class QLabel;
class QLineEdit;

namespace cldeck {

class Table;

class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Documents& documents);

    /// Asks for a text to find in the sources in and below the folder.
    void openForText(const fs::path& folder, const QString& suggestion);
    void showUses(const std::string& name, const std::vector<Location>& uses);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        Location place;
        std::string line;
    };

    void search();
    void list(std::vector<Match> matches, bool isComplete);

    Documents& m_documents;
    fs::path m_folder;
    QLineEdit* m_wanted;
    QLabel* m_summary;
    Table* m_table;
    std::vector<Match> m_matches;
    Task m_task;
};

} // namespace cldeck
