<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="mechanism">
  <mechanism>
    <settings length-unit="mm" part-size="0.004"/>
    <parts>
      <joint id="1" name="O" x="0.038" y="0.0078" fixed="true"/>
      <joint id="2" name="Q" x="0" y="0" fixed="true"/>
      <joint id="3" name="A" x="0.0455" y="0.020790381056766578"/>
      <joint id="4" name="B" x="-9.468552880042224e-06" y="0.04149999891983741"/>
      <joint id="5" name="C" x="0.018266504437932186" y="-0.034796908133036826"/>
      <joint id="6" name="D" x="-0.04001557322982776" y="0.0026007497165802624"/>
      <joint id="7" name="E" x="-0.018140504949210833" y="-0.03016876946998009"/>
      <joint id="8" name="Foot" x="0.01984970531882625" y="-0.08377132466831304" traced="true"/>
      <link id="9" name="Crank" a="1" b="3" length="0.015" colour="#f0876a" layer="41"/>
      <link id="10" name="Rod 1" a="3" b="4" length="0.05"/>
      <link id="11" name="Rod 2" a="3" b="5" length="0.0619"/>
      <plate id="12" name="Hip" joints="2 4 6"/>
      <link id="13" name="Rocker" a="2" b="5" length="0.0393"/>
      <link id="14" name="Rod 3" a="6" b="7" length="0.0394"/>
      <plate id="15" name="Shin" joints="5 7 8"/>
      <driver id="16" name="Motor" target="9" speed="2.0943951023931953"/>
    </parts>
  </mechanism>
</mechwright>
