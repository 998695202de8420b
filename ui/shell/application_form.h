// The rows of a form that say which application to run: its program, arguments, folder and environment.
#pragma once

#include "core/base/application.h"
#include "core/base/result.h"

#include <QCoreApplication>
#include <QVariantMap>

class QFormLayout;
class QHBoxLayout;
class QLineEdit;

namespace cldeck {

class ApplicationForm {
    Q_DECLARE_TR_FUNCTIONS(cldeck::ApplicationForm)

public:
    /// The layout's widget owns the fields.
    explicit ApplicationForm(QFormLayout& form);

    [[nodiscard]] Result<Invocation> invocation(bool elsewhere = false) const;
    void show(const Invocation& invocation);
    /// Returns the fields' texts as they were typed.
    [[nodiscard]] QVariantMap state() const;
    void restore(const QVariantMap& state);
    [[nodiscard]] QLineEdit* firstField() const { return m_program; }

    /// A field with a button that asks for a path.
    static QHBoxLayout* withBrowser(QLineEdit* edit, const std::function<QString()>& browse);
    /// Returns the field's path, with a leading ~ expanded.
    static fs::path pathIn(const QLineEdit& edit);

private:
    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_folder;
    QLineEdit* m_environment;
};

} // namespace cldeck
