// The pages of docs/, which are built into the program, in a window of their own.
#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace cldeck {

class Manual : public QDialog {
    Q_OBJECT
public:
    /// Shows a page, or a part of one such as "devices.md#peaks". A modal dialog gets a manual of its own, since it
    /// blocks any other.
    static void showTopic(QWidget* window, const QString& topic);

private:
    explicit Manual(QWidget* parent);

    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace cldeck
