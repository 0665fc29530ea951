include(GNUInstallDirs)

set_target_properties(penumbra PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Penumbra)
install(TARGETS penumbra BUNDLE DESTINATION .)
string(REPLACE "/Penumbra" "/penumbra" CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md LICENSE packaging/THIRD-PARTY.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_PACKAGE_NAME penumbra)
set(CPACK_PACKAGE_CONTACT "The Penumbra project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "playground for Unity shaders")
set(CPACK_PACKAGE_DESCRIPTION "Opens a ShaderLab file unchanged and shows it live, without Unity.")
set(CPACK_STRIP_FILES ON)

if(LINUX)
    install(FILES packaging/penumbra.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/penumbra-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME penumbra.xml)
    install(FILES resources/penumbra.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES packaging/penumbra.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    foreach(package libcli11-dev libexpected-dev libfast-float-dev libglm-dev nlohmann-json3-dev)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party
                RENAME ${package} OPTIONAL)
    endforeach()

    # The archive keeps its libraries there. RPATH, unlike RUNPATH, also serves their own dependencies.
    set_target_properties(penumbra PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/penumbra")
    target_link_options(penumbra PRIVATE LINKER:--disable-new-dtags)

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are opened at run time, so the linker does not know of them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "qt6-qpa-plugins, qt6-image-formats-plugins, libegl1, libgl1, libopengl0, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-inter, fonts-wqy-microhei | fonts-noto-cjk")
else()
    qt_generate_deploy_app_script(TARGET penumbra FILENAME_VARIABLE deploy_script NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy_script})
    if(APPLE)
        set(CPACK_GENERATOR DragNDrop)
    else()
        set(CPACK_GENERATOR ZIP)
    endif()
endif()
include(CPack)
