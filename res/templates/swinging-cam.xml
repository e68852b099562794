<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="Q" x="0.07" y="0.042" fixed="true"/>
      <joint id="3" name="Follower" x="0.0005816472449085365" y="0.03299487363943815" mass="0.02"/>
      <joint id="4" name="M" x="0.035290823622454275" y="0.03749743681971908"/>
      <joint id="5" name="S" x="0.035" y="0.09" fixed="true"/>
      <link id="6" name="Rocker" a="2" b="3" length="0.07" pins="4"/>
      <cam id="7" name="Cam" centre="1" base-radius="0.025" start="0.5404195002705842" pressure-limit="0.6108652381980153" designed-for="8">
        <segments>
          <segment span="2.0943951023931953" to="0.01832595714594046" law="modified-sine"/>
          <segment span="0.6981317007977318" dwells="true"/>
          <segment span="2.0943951023931953" to="0" law="modified-sine"/>
          <segment span="1.3962634015954636" dwells="true"/>
        </segments>
      </cam>
      <cam-follower id="8" name="Roller" cam="7" joint="3" carrier="6" radius="0.008" captive="false"/>
      <spring id="9" name="Spring" a="4" b="5" rest-length="0.07" stiffness="100"/>
      <driver id="10" name="Motor" target="7" speed="1.5707963267948966"/>
    </parts>
  </mechanism>
</mechwright>
