<!-- A header's rules come before its functions, and its functions before its types. -->
<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" title="Overview"/>
    <tab type="filelist" title="Headers" intro="There is a header for each concept."/>
    <tab type="classlist" title="Structs" intro="Handles are opaque, so they are not here."/>
    <tab type="globals" title="Index" intro="Every public name."/>
    <tab type="examples" intro="Whole programs."/>
  </navindex>
  <class>
    <detaileddescription title="Description"/>
    <includes visible="yes"/>
    <memberdecl><publicattributes title="Fields"/></memberdecl>
    <memberdef><variables title="Fields in detail"/></memberdef>
  </class>
  <file>
    <detaileddescription title="Description"/>
    <memberdecl>
      <functions/>
      <classes title="Structs"/>
      <typedefs title="Types"/>
      <enums title="Constants"/>
      <defines/>
      <membergroups/>
    </memberdecl>
    <memberdef>
      <functions title="Functions in detail"/>
      <typedefs title="Types in detail"/>
      <enums title="Constants in detail"/>
      <defines title="Macros in detail"/>
    </memberdef>
  </file>
</doxygenlayout>
