// One open file: its editor, its encoding, and any conflict with the file on disk.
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
    /// The document is empty and untitled until load(). `namedEncoding` is the project's, if the file is part of one.
    Document(fs::path path, std::string namedEncoding);

    /// The encodings that the menus offer. Any other of iconv's can be typed.
    static QStringList commonEncodings();

    [[nodiscard]] CodeEditor& editor() const { return *m_editor; }
    [[nodiscard]] const fs::path& path() const { return m_path; }
    [[nodiscard]] const Encoding& encoding() const { return m_encoding; }
    [[nodiscard]] const std::string& namedEncoding() const { return m_namedEncoding; }
    [[nodiscard]] bool isUntitled() const { return m_untitled; }
    [[nodiscard]] bool isModified() const;

    /// Reads the file, undoably. A file that is not valid in its encoding is read-only until another is chosen.
    Result<> load();
    void restore(const DecodedText& content);
    /// Reads the file again in this encoding, unless the document has edits.
    void setNamedEncoding(const std::string& name);
    /// Like setNamedEncoding(), for the user's choice, which is refused if the file is not valid in that encoding.
    void chooseEncoding(const std::string& name);
    void askForEncoding();
    /// Takes effect at the next save.
    void convertToUtf8();
    /// Shows the cause and returns false if it fails, or if it would overwrite someone else's changes.
    bool saveTo(const fs::path& path);

signals:
    void stateChanged();
    /// The file was saved here, or by another program whose text has then been loaded.
    void saved();
    void encodingChosen();

private:
    void reload();
    void markSaved();
    void offerEncodings();
    void noticeOutsideChange();
    void offerReload();
    [[nodiscard]] bool changedOnDisk() const;

    fs::path m_path;
    std::string m_namedEncoding; // A byte-order mark overrides this encoding.
    Encoding m_encoding;
    Encoding m_savedEncoding;
    Message m_whyReadOnly;
    bool m_untitled = true;
    std::pair<QDateTime, qint64> m_stamp; // The file's time and size when it was last read or written.
    Banner* m_banner;
    CodeEditor* m_editor;
    QFileSystemWatcher m_watcher;
};

} // namespace cldeck
