agentlens_layer(lens_redis)
target_link_libraries(lens_redis PUBLIC Qt6::Core PRIVATE Qt6::Network PkgConfig::hiredis)
