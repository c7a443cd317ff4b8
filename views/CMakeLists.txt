agentlens_layer(lens_views <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton>
    <QStyledItemDelegate> <QTreeView>)
target_link_libraries(lens_views PUBLIC lens_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(lens_views look BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)
