agentlens_layer(lens_models)
target_link_libraries(lens_models PUBLIC lens_redis PRIVATE nlohmann_json::nlohmann_json)

file(GLOB layouts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/layouts/*.json)
qt_add_resources(lens_models layouts BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${layouts})
