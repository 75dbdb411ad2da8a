# CPack runs this on the files that it is about to pack. It adds what Debian's policy asks for and a
# plain install does without: a changelog, and compression of that and of the manual pages.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC) # or SOURCE_DATE_EPOCH, if that is set
file(WRITE ${share}/doc/gobits/changelog "gobits (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}. The source repository's log lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB manual_pages ${share}/man/man*/*)
execute_process(COMMAND gzip -9n ${share}/doc/gobits/changelog ${manual_pages}
                COMMAND_ERROR_IS_FATAL ANY)
