<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="l2d">
  <l2d>
    <settings length-unit="mm" part-size="0.006"/>
    <parts>
      <joint id="1" name="Hips" x="0" y="0" fixed="true"/>
      <joint id="2" name="Neck" x="0" y="0.052"/>
      <link id="3" name="Body" a="1" b="2" length="0.052" layer="65" bone="true" rest-angle="1.5707963267948966"/>
      <joint id="4" name="H" x="0" y="0.088"/>
      <link id="5" name="Head" a="2" b="4" length="0.036" layer="65" bone="true" rest-angle="0" limits="true" low-limit="-0.8726646259971648" high-limit="0.8726646259971648"/>
      <joint id="6" name="LS" x="0.018" y="0.041"/>
      <link id="7" name="Left shoulder" a="2" b="6" length="0.021095023109728987" layer="65" bone="true" rest-angle="-2.1193457292454245" limits="true" low-limit="-0.20943951023931956" high-limit="0.20943951023931956"/>
      <joint id="8" name="LE" x="0.031" y="0.023"/>
      <link id="9" name="Left upper arm" a="6" b="8" length="0.02220360331117452" layer="65" bone="true" rest-angle="-0.39676188410513946"/>
      <joint id="10" name="LW" x="0.041" y="0.006"/>
      <link id="11" name="Left forearm" a="8" b="10" length="0.01972308292331602" layer="65" bone="true" rest-angle="-0.09376097298042352" limits="true" low-limit="-1.826101204213339" high-limit="2.711754850971918"/>
      <joint id="12" name="LF" x="0.047" y="-0.006"/>
      <link id="13" name="Left hand" a="10" b="12" length="0.01341640786499874" layer="65" bone="true" rest-angle="-0.06807645825799935" limits="true" low-limit="-1.2217304763960306" high-limit="1.2217304763960306"/>
      <joint id="14" name="LP" x="0.01" y="-0.005"/>
      <link id="15" name="Left hip" a="1" b="14" length="0.011180339887498949" layer="65" bone="true" rest-angle="-0.4636476090008061" limits="true" low-limit="-0.13962634015954636" high-limit="0.13962634015954636"/>
      <joint id="16" name="LK" x="0.018" y="-0.027"/>
      <link id="17" name="Left thigh" a="14" b="16" length="0.02340939982143925" layer="65" bone="true" rest-angle="-0.7583777142101835"/>
      <joint id="18" name="LA" x="0.014" y="-0.05"/>
      <link id="19" name="Left shin" a="16" b="18" length="0.023345235059857503" layer="65" bone="true" rest-angle="-0.520961818106846" limits="true" low-limit="-1.9224991346852152" high-limit="0.520961818106846"/>
      <joint id="20" name="LT" x="0.029" y="-0.055"/>
      <link id="21" name="Left foot" a="18" b="20" length="0.015811388300841896" layer="65" bone="true" rest-angle="1.4212365869211936" limits="true" low-limit="-0.8726646259971648" high-limit="0.8726646259971648"/>
      <joint id="22" name="RS" x="-0.018" y="0.041"/>
      <link id="23" name="Right shoulder" a="2" b="22" length="0.021095023109728987" layer="65" bone="true" rest-angle="2.119345729245424" limits="true" low-limit="-0.20943951023931956" high-limit="0.20943951023931956"/>
      <joint id="24" name="RE" x="-0.031" y="0.023"/>
      <link id="25" name="Right upper arm" a="22" b="24" length="0.02220360331117452" layer="65" bone="true" rest-angle="0.39676188410513946"/>
      <joint id="26" name="RW" x="-0.041" y="0.006"/>
      <link id="27" name="Right forearm" a="24" b="26" length="0.01972308292331602" layer="65" bone="true" rest-angle="0.09376097298042341" limits="true" low-limit="-2.711754850971918" high-limit="1.826101204213339"/>
      <joint id="28" name="RF" x="-0.047" y="-0.006"/>
      <link id="29" name="Right hand" a="26" b="28" length="0.01341640786499874" layer="65" bone="true" rest-angle="0.06807645825799957" limits="true" low-limit="-1.2217304763960306" high-limit="1.2217304763960306"/>
      <joint id="30" name="RP" x="-0.01" y="-0.005"/>
      <link id="31" name="Right hip" a="1" b="30" length="0.011180339887498949" layer="65" bone="true" rest-angle="-2.677945044588987" limits="true" low-limit="-0.13962634015954636" high-limit="0.13962634015954636"/>
      <joint id="32" name="RK" x="-0.018" y="-0.027"/>
      <link id="33" name="Right thigh" a="30" b="32" length="0.02340939982143925" layer="65" bone="true" rest-angle="0.7583777142101833"/>
      <joint id="34" name="RA" x="-0.014" y="-0.05"/>
      <link id="35" name="Right shin" a="32" b="34" length="0.023345235059857503" layer="65" bone="true" rest-angle="0.520961818106846" limits="true" low-limit="-0.520961818106846" high-limit="1.9224991346852152"/>
      <joint id="36" name="RT" x="-0.029" y="-0.055"/>
      <link id="37" name="Right foot" a="34" b="36" length="0.015811388300841896" layer="65" bone="true" rest-angle="-1.4212365869211934" limits="true" low-limit="-0.8726646259971648" high-limit="0.8726646259971648"/>
    </parts>
  </l2d>
</mechwright>
