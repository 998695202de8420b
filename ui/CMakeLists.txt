find_path(QSCINTILLA_INCLUDE Qsci/qsciscintilla.h PATH_SUFFIXES qt6 ${CMAKE_LIBRARY_ARCHITECTURE}/qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${files})
set_target_properties(ui PROPERTIES AUTOMOC ON)
cldeck_compile_by_folder(ui)
target_include_directories(ui SYSTEM PUBLIC ${QSCINTILLA_INCLUDE})
target_link_libraries(ui PUBLIC core_workflows core_editor_support
                      Qt6::Widgets Qt6::Charts Qt6::Svg ${QSCINTILLA_LIBRARY})
target_compile_definitions(ui PUBLIC $<$<BOOL:${WIN32}>:QSCINTILLA_DLL>)
target_precompile_headers(ui PRIVATE <QtCore> <QAction> <QLabel> <QLayout> <QMainWindow> <QToolButton> <QTreeWidget>
                          <filesystem> <stop_token> <tl/expected.hpp>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/examples/* ${resources}/faulty/*
     ${resources}/icons/* ${resources}/templates/*)
qt_add_resources(ui resources PREFIX / BASE ${resources} FILES ${embedded})
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md)

# scripts/update-translations brings the .ts files up to date with the source.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
