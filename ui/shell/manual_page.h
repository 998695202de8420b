// One page of the manual: Markdown, set in the theme's colours, with the anchors that its links expect.
#pragma once

#include <QTextBrowser>

namespace cldeck {

class ManualPage : public QTextBrowser {
    Q_OBJECT
public:
    ManualPage();

    /// Returns the URL of a topic such as "devices.md#peaks".
    static QUrl address(const QString& topic);
    /// Returns the anchor that GitHub gives a heading.
    static QString anchorOf(const QString& heading);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void typeset();
};

} // namespace cldeck
