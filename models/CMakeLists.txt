agentlens_layer(lens_models)
target_link_libraries(lens_models PUBLIC lens_redis PRIVATE Qt6::Sql nlohmann_json::nlohmann_json)

file(GLOB layouts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/layouts/*.json)
qt_add_resources(lens_models layouts BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${layouts})

pkg_check_modules(compression REQUIRED IMPORTED_TARGET zlib libzstd liblz4)
# libcsv has no pkg-config file.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
target_include_directories(lens_models SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(lens_models PRIVATE PkgConfig::compression ${CSV_LIBRARY})

find_package(Qt6Keychain REQUIRED)
target_link_libraries(lens_models PRIVATE qt6keychain Qt6::Network)

# protozero is headers alone.
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
target_include_directories(lens_models SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
