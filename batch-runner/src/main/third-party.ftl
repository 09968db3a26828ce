Benares bundles the libraries below, unchanged. Each is under its own licence, and its source is published at its
address, and beside its jar under the same coordinates. The notices that they carry are in the jar's META-INF.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.name!library.artifactId} (${library.groupId}:${library.artifactId}:${library.version})
<#if library.url??>
    ${library.url}
</#if>
<#list library.licenses as licence>
    ${licence.name!""} ${licence.url!""}
</#list>
</#list>
