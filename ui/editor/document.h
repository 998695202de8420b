// One open file: its editor, the encoding that it came in, and what is wrong between it and the disk.
#pragma once

#include "core/base/encoding.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QWidget>

namespace cldeck {

class Banner;
class CodeEditor;

class Document : public QWidget {
    Q_OBJECT
public:
    /// `content` is what the file holds, if there is one yet.
    Document(fs::path path, const std::optional<DecodedText>& content);

    [[nodiscard]] CodeEditor& editor() const { return *m_editor; }
    [[nodiscard]] const fs::path& path() const { return m_path; }
    [[nodiscard]] Encoding encoding() const { return m_encoding; }
    [[nodiscard]] bool isUntitled() const { return m_untitled; }
    [[nodiscard]] bool isModified() const;

    void restore(const DecodedText& content);
    /// Reads the file again, in the given charset or in the one that is detected. This can be undone.
    void reload(std::optional<Charset> charset = {});
    /// The next save will use it.
    void setEncoding(Encoding encoding);
    /// Shows the cause and returns false if it fails, or if it would overwrite someone else's changes.
    bool saveTo(const fs::path& path);

signals:
    void stateChanged();
    /// By us, or by another program whose text has then been loaded.
    void saved();

private:
    void markSaved();
    void noticeOutsideChange();
    void offerReload();
    [[nodiscard]] bool changedOnDisk() const;

    fs::path m_path;
    Encoding m_encoding;
    Encoding m_savedEncoding;
    bool m_untitled;
    std::pair<QDateTime, qint64> m_stamp; // The file's time and size when it was last read or written.
    Banner* m_banner;
    CodeEditor* m_editor;
    QFileSystemWatcher m_watcher;
};

} // namespace cldeck
