agentlens_layer(lens_test_support <QTest>)
target_link_libraries(lens_test_support PUBLIC lens_redis Qt6::Network Qt6::Test)
target_compile_definitions(lens_test_support PUBLIC AGENTLENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
